import type { RequestHandler } from 'express';
import helmet from 'helmet';

const SELF = "'self'";
const NONE = "'none'";
const HALF_A_YEAR_SECONDS = 180 * 24 * 60 * 60;

/** Over plain HTTP, the headers that need TLS would break the page or fill the console with errors, so they are left out. */
export function securityHeaders(): RequestHandler {
  const plain = headers(false);
  const secure = headers(true);
  return (request, response, next) => (request.secure ? secure : plain)(request, response, next);
}

function headers(secure: boolean): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        imgSrc: [SELF, 'data:', 'blob:'],
        objectSrc: [NONE],
        baseUri: [SELF],
        formAction: [SELF],
        frameAncestors: [SELF],
      },
    },
    // Subdomains may be other people's sites, which may not have TLS.
    strictTransportSecurity: secure && { maxAge: HALF_A_YEAR_SECONDS, includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
  });
}
