import { deviceName } from './device-name';

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) ${WEBKIT}`;
const MAC = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/17.5 Safari/605.1.15`;

test.each([
  ['Safari, iPhone', `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`, 5],
  ['Chrome, iPhone', `${IPHONE} CriOS/126.0 Mobile/15E148 Safari/604.1`, 5],
  ['iPhone', `${IPHONE} Mobile/15E148`, 5],
  ['Safari, Mac', MAC, 0],
  ['Safari, iPad', MAC, 5],
  ['Chrome, Android', 'Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0 Mobile Safari/537.36', 5],
  ['Edge, Windows', 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/126.0 Safari/537.36 Edg/126.0', 0],
  ['', 'Something else', 0],
])('a device is called "%s"', (name, userAgent, maxTouchPoints) => {
  expect(deviceName({ userAgent, maxTouchPoints })).toBe(name);
});
