import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/**
 * In Jest's sandbox every use of a global goes through an interceptor, which makes a bot's search many times slower.
 * Constants of the same names are found first, and at full speed.
 */
export default class Environment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    this.global.importOutsideSandbox = (name) => import(name);
    if (this.context) runInContext('const { Array, JSON, Math, Number, Object, String } = globalThis;', this.context);
  }
}
