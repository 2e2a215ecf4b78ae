import { isPushService, PUSH_SERVICES } from './push';

test.each([
  'https://fcm.googleapis.com/fcm/send/abc:def',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=a%2Bb',
])('%s is a push service', (endpoint) => expect(isPushService(endpoint, PUSH_SERVICES)).toBe(true));

test.each([
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.example.org/abc',
  'https://fcm.googleapis.com@example.org/abc',
  'https://example.org\\@fcm.googleapis.com/abc',
  'https://example.org/fcm.googleapis.com/',
  'https://example.org#.push.apple.com/',
  'https://notpush.apple.com/abc',
  'https://localhost/abc',
  'https://[::1]/abc',
  'https://fcm.googleapis.com/abc\n',
  '',
])('%j is not', (endpoint) => expect(isPushService(endpoint, PUSH_SERVICES)).toBe(false));

test('another service is named by its host and port', () => {
  const allowed = ['8443', '8444'].map((port) =>
    isPushService(`https://push.example.org:${port}/a`, ['push.example.org:8443']),
  );
  expect(allowed).toEqual([true, false]);
});
