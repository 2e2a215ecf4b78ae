import fc from 'fast-check';
import { ShorthandReader, ShorthandWriter } from './shorthand';

test('any run of values is read back as it was written', () => {
  const typed = fc.record(
    { type: fc.constantFrom('play', 'bid'), seat: fc.nat(), card: fc.jsonValue() },
    { requiredKeys: ['type'] },
  );
  const survives = (values: unknown[]) => {
    const [writer, reader] = [new ShorthandWriter(), new ShorthandReader()];
    expect(values.map(writer.shorten).map(reader.expand)).toEqual(values);
  };
  fc.assert(fc.property(fc.array(fc.oneof(typed, fc.jsonValue())), survives), { seed: 1 });
});

test('a form is spelt out once, and values always', () => {
  const plays = ['green-7', 'pirate'].map((card) => ({ type: 'play', card }));
  expect(plays.map(new ShorthandWriter().shorten)).toEqual([
    [['play', 'card'], 'green-7'],
    [0, 'pirate'],
  ]);
});
