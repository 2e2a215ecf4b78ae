import type { NetworkInterfaceInfo } from 'node:os';
import { lanUrls, localUrl } from './addresses';

const at = (address: string) => ({ address, family: 'IPv4', port: 2567 });
const card = (address: string, more = {}) =>
  [{ address, family: 'IPv4', internal: false, ...more }] as NetworkInterfaceInfo[];

test("a laptop's Wi-Fi address is offered before those of its bridges and tunnels", () => {
  const interfaces = {
    lo: card('127.0.0.1', { internal: true }),
    docker0: card('172.17.0.1'),
    virbr0: card('192.168.122.1'),
    eth0: card('169.254.7.7'),
    wlan0: [...card('fe80::1', { family: 'IPv6' }), ...card('10.0.0.8')],
  };
  expect(lanUrls(at('::'), interfaces)).toEqual([
    'http://10.0.0.8:2567/',
    'http://192.168.122.1:2567/',
    'http://172.17.0.1:2567/',
  ]);
});

test('a server that listens at one address is found only there', () => {
  const interfaces = { wlan0: card('10.0.0.8') };
  expect(lanUrls(at('127.0.0.1'), interfaces)).toEqual([]);
  expect(lanUrls(at('192.168.1.5'), interfaces)).toEqual(['http://192.168.1.5:2567/']);
  expect([at('0.0.0.0'), at('::1')].map(localUrl)).toEqual(['http://localhost:2567/', 'http://[::1]:2567/']);
});
