import { routeOf } from './routes';

test.each([
  ['', { page: 'home' }],
  ['t/CDF234', { page: 'table', code: 'CDF234' }],
  ['t/cdf-234', { page: 'table', code: 'CDF234' }],
  ['t/cdf%20234', { page: 'table', code: 'CDF234' }],
  ['t/nonsense', { page: 'table', code: 'nonsense' }],
  ['t/CDF234/records', { page: 'records', code: 'CDF234' }],
  ['t/CDF234/pad/skull-king', { page: 'pad', game: 'skull-king', code: 'CDF234' }],
  ['pad/skull-king', { page: 'pad', game: 'skull-king', code: null }],
  ['replay', { page: 'replay', matchId: null }],
  ['replay/abc', { page: 'replay', matchId: 'abc' }],
  ['rules/skullywugs', { page: 'rules', game: 'skullywugs' }],
  ['credits', { page: 'credits' }],
  ['t', { page: 'lost' }],
  ['rules', { page: 'lost' }],
  ['credits/more', { page: 'lost' }],
  ['t/CDF234/elsewhere', { page: 'lost' }],
])('the address "%s"', (path, route) => {
  expect(routeOf(path)).toEqual(route);
});
