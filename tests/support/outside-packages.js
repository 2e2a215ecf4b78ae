import { jest } from '@jest/globals';

/** Jest would load these afresh for each test file, and V8 would compile them afresh. A worker can share one copy. */
const LARGE_PACKAGES = ['playwright-core', 'kysely', 'zod'];

for (const name of LARGE_PACKAGES) jest.unstable_mockModule(name, () => globalThis.importOutsideSandbox(name));
