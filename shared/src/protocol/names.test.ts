import { foldName } from './names';

test.each(['zoë lee', 'ZOË LEE', ' Zoë \u00a0 Lee\t', 'Zoe\u0308 Lee', 'Ｚｏë\u3000Ｌｅｅ'])(
  '%j is Zoë Lee',
  (name) => {
    expect(foldName(name)).toBe(foldName('Zoë Lee'));
  },
);

test.each(['Zoe Lee', 'ZoëLee'])('%j is someone else', (name) => {
  expect(foldName(name)).not.toBe(foldName('Zoë Lee'));
});
