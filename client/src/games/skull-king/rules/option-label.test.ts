import { scheduleLabel } from './option-label';

test.each([
  ['ten-of-ten', 7, 'Ten rounds of 10'],
  ['ten-of-ten', 8, 'Ten rounds of 8'],
  ['ten-of-ten', 12, 'Ten rounds of 8'],
  ['one-to-ten', 7, '1 up to 10'],
  ['one-to-ten', 8, '1, 2, 3, 4, 5, 6, 7, 8, 8, 8'],
  ['evens', 8, '2, 4, 6, 8, 8'],
  ['six-to-ten', 8, '6, 7, 8, 8, 8'],
  ['odds-down', 8, '8, 7, 5, 3, 1'],
  [[10, 2], 8, '8, 2'],
  ['five-of-five', 8, 'Five rounds of 5'],
])('%s with %i seated is called what will be dealt: %s', (schedule, seats, label) => {
  expect(scheduleLabel({ schedule }, seats)).toBe(label);
});
