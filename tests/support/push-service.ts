import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify, type ECDH } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { makeCertificate } from './certificate';

/** A push service and its browsers, on loopback. It checks each message's signature, and decrypts it. */
export async function startPushService(folder: string) {
  const { certificate, key } = await makeCertificate(folder);
  const browsers = new Map<string, { keys: ECDH; secret: Buffer; statuses: number[]; received: object[] }>();
  const server = createServer(
    { cert: readFileSync(certificate), key: readFileSync(key) },
    async (request, response) => {
      const { keys, secret, statuses, received } = browsers.get(request.url!)!;
      const alert = JSON.parse(decrypt(await buffer(request), keys, secret));
      received.push({ ...alert, signedBy: signerOf(request.headers.authorization!) });
      response.writeHead(statuses.shift() ?? 201).end();
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    /** For a server that is to trust this service, and may post to it. */
    settings: { PUSH_SERVICES: host, NODE_EXTRA_CA_CERTS: certificate },
    /** `statuses` are the service's first answers. */
    subscribe(...statuses: number[]) {
      const [path, keys, secret] = [`/${browsers.size}`, createECDH('prime256v1'), randomBytes(16)];
      const received: object[] = [];
      browsers.set(path, { keys, secret, statuses, received });
      const p256dh = keys.generateKeys('base64url');
      return {
        address: { endpoint: `https://${host}${path}`, keys: { p256dh, auth: secret.toString('base64url') } },
        received,
      };
    },
    stop: () => server.close().closeAllConnections(),
  };
}

/** RFC 8291, for a message of one record. */
function decrypt(body: Buffer, keys: ECDH, secret: Buffer) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), keys.getPublicKey(), sender]);
  const shared = Buffer.from(hkdfSync('sha256', keys.computeSecret(sender), secret, info, 32));
  const derive = (name: string, bytes: number) =>
    Buffer.from(hkdfSync('sha256', shared, salt, `Content-Encoding: ${name}\0`, bytes));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12)).setAuthTag(
    sealed.subarray(-16),
  );
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** RFC 8292: the sender's public key, or `null` if that key did not sign the token. */
function signerOf(authorization: string) {
  const [, signed, signature, publicKey] = /^vapid t=(.+)\.([\w-]+), k=([\w-]+)$/.exec(authorization)!;
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
  return verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'))
    ? publicKey
    : null;
}
