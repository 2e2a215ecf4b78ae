/** `THOROUGH=1 npm test` plays full-length matches, and runs every case of which a usual run takes a sample. */
export const IS_THOROUGH = Boolean(process.env.THOROUGH);

/** For cases that go through the same code, such as each game under a control that all share. */
export function sampleOf<Case>(cases: readonly Case[], ...usual: number[]): readonly Case[] {
  return IS_THOROUGH ? cases : usual.map((index) => cases[index]);
}

/** Options that cut a match short, for a test that is as good with a short one. */
export function inUsualRun<Options extends object>(options: Options): Partial<Options> {
  return IS_THOROUGH ? {} : options;
}
