import { join } from 'node:path';
import { mustRun } from './command';

/** A certificate for loopback, which only the clients of one test are told to trust. */
export async function makeCertificate(folder: string) {
  const [certificate, key] = [join(folder, 'certificate.pem'), join(folder, 'key.pem')];
  const flags = '-x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  await mustRun(['openssl', 'req', ...flags.split(' '), '-out', certificate, '-keyout', key]);
  return { certificate, key };
}
