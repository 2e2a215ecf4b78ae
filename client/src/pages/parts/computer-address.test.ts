import { readComputerAddress } from './computer-address';

const read = (typed: string) => readComputerAddress(typed, 'http://localhost:2567/');

test.each([
  '192.168.1.23',
  ' 192.168.1.23\n',
  '192,168,1,23',
  '192.168.001.023',
  '１９２．１６８．１．２３',
  '192.168.1.23/24',
  'http://192.168.1.23:2567/t/CDF256',
  'IPv4 Address. . . . . . . . . . . : 192.168.1.23',
  'inet 192.168.1.23 netmask 255.255.255.0',
])('%j is read as the address, on the port of the page', (typed) => {
  expect(read(typed)).toEqual({ site: 'http://192.168.1.23:2567/' });
});

test('a name will do, a typed port counts, and a path is kept', () => {
  expect(read('Galley.local')).toEqual({ site: 'http://galley.local:2567/' });
  expect(read('10.0.0.8:8080')).toEqual({ site: 'http://10.0.0.8:8080/' });
  expect(readComputerAddress('10.0.0.8', 'http://localhost/games/')).toEqual({ site: 'http://10.0.0.8/games/' });
});

test.each([
  ['', 'unreadable'],
  ['192.168.1', 'unreadable'],
  ['192.168.1.23.4', 'unreadable'],
  ['192.168.1.300', 'unreadable'],
  ['192.168.1.23:99999', 'unreadable'],
  ['255.255.255.0', 'unreadable'],
  ['javascript:alert(1)', 'unreadable'],
  ['192.168.1.23 172.17.0.1', 'several'],
  ['localhost', 'thisComputer'],
  ['127.0.0.1', 'thisComputer'],
  ['0.0.0.0', 'thisComputer'],
])('%j is refused as %s', (typed, fault) => {
  expect(read(typed)).toEqual({ fault });
});
