import { readSchedule } from './own-schedule';

test.each(['3, 1, 10', ' 3 1  10 ', '3;1;10;', '３、１、１０', '03,\n1, 10.'])('%j is read as a schedule', (typed) => {
  expect(readSchedule(typed)).toEqual([3, 1, 10]);
});

test.each(['', ' , ', '0', '11', '1-10', '2.5', '-1', 'three', '1e1', '1 '.repeat(21)])('%j is not', (typed) => {
  expect(readSchedule(typed)).toBeNull();
});
