import Sequencer from '@jest/test-sequencer';

/** These take minutes. Begun late, one of them would leave the other worker idle at the end. */
const LONGEST = /(package|image|other-browsers)\.test\.ts$/;

export default class LongestFirst extends Sequencer {
  async sort(tests) {
    const sorted = await super.sort(tests);
    return [...sorted.filter(({ path }) => LONGEST.test(path)), ...sorted.filter(({ path }) => !LONGEST.test(path))];
  }
}
