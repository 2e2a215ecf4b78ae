import { csvRows } from './csv';

const cell = (value: string | number | Date | null) => csvRows([[value]]).slice(0, -2);

test.each(['Ann', 'Zoë', '李雷', '🦜', '<b>x</b>', '__proto__', 'Mary-Jane', 'May', 'Ann (2)'])(
  '%s is written as typed',
  (name) => expect(cell(name)).toBe(name),
);

test.each(['=1+1', '+44', '-1', '@SUM(A1)', '＝1+1', '007', '1/2', '1e5', '$5', 'TRUE', 'Mar 3', '#N/A', "'quoted"])(
  '%s stays text',
  (name) => expect(cell(name)).toBe(`'${name}`),
);

test('a comma or a quotation mark stays inside its cell', () => {
  expect(csvRows([['Ann, "the Red"', 'Bo']])).toBe('"Ann, ""the Red""",Bo\r\n');
});

test('no formula starts after a semicolon, where that separates cells', () => {
  expect(cell('Ann;=1+1')).toBe(`"Ann;'=1+1"`);
});

test('numbers and times are left for the spreadsheet to read as such', () => {
  const cells = [-40, 100 / 3, -0.001, null, new Date('2026-12-25T19:20:30.400Z')];

  expect(csvRows([cells])).toBe('-40,33.33,0,,2026-12-25 19:20:30\r\n');
});
