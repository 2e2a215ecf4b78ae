import { createDefaultEsmPreset } from 'ts-jest';

/** @type {import('jest').Config} */
export default {
  // With isolatedModules, ts-jest only strips types; `npm run typecheck` checks them.
  ...createDefaultEsmPreset({ tsconfig: '<rootDir>/tsconfig.base.json' }),
  roots: ['shared/src', 'server/src', 'client/src', 'tests'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 60_000,
  // Many tests wait on real clocks, and a third worker keeps two cores busy meanwhile.
  maxWorkers: 3,
  testEnvironment: '<rootDir>/tests/support/environment.js',
  setupFiles: ['<rootDir>/tests/support/outside-packages.js'],
  testSequencer: '<rootDir>/tests/support/sequencer.js',
};
