import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBotPool } from '@three-skulls/server/bots/pool';
import { reviewCommand } from '@three-skulls/server/cli/review';
import { simulateCommand } from '@three-skulls/server/cli/simulate';
import { verifyCommand } from '@three-skulls/server/cli/verify';
import { recordText } from '@three-skulls/server/records/export';
import { startMatch } from '@three-skulls/shared/engine/match';
import { fastRandom } from '@three-skulls/shared/engine/random';
import { makeRecord } from '@three-skulls/shared/engine/record';
import { seedFromText } from '@three-skulls/shared/engine/seed';
import { questionFor } from '@three-skulls/shared/engine/testing/playthrough';
import { recordedMatch } from '@three-skulls/shared/engine/testing/recorded';
import { games } from '@three-skulls/shared/games/registry';
import type { Command } from 'commander';
import { pino } from 'pino';
import { BUILD } from '../support/server';

const folder = mkdtempSync(join(tmpdir(), 'three-skulls-commands-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function run(line: string) {
  const words = [join(BUILD, 'cli.js'), ...line.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
  return { status, stdout, stderr };
}

/** Refusals are read in this process, since starting a new one for each would be slow. */
function refusalBy(command: Command, words: string[]) {
  command.exitOverride().configureOutput({ writeErr() {} });
  return command.parseAsync(words, { from: 'user' }).catch((error: unknown) => error);
}

const refusal = (cause: string) => ({ exitCode: 1, message: expect.stringContaining(cause) });

describe('simulate', () => {
  test('prints JSON alone, with the seats in the order given', () => {
    const flags = '--game skull-king --seats random,normal --games 4 --seed 7 --option edition=publisher --json';
    const { stdout, ...rest } = run(`simulate ${flags}`);
    const figures = { meanScore: expect.any(Number), bidsHit: expect.any(Number) };

    expect(rest).toEqual({ status: 0, stderr: '' });
    expect(JSON.parse(stdout)).toMatchObject({
      games: 4,
      finished: 4,
      seats: [
        { bot: 'random', winShare: 0, ...figures },
        { bot: 'normal', winShare: 1, ...figures },
      ],
    });
  });

  test('prints a table for people, with intervals', () => {
    const { stdout } = run('simulate --game skullywugs --seats normal,easy --games 20 --option deck.cannons=9');

    expect(stdout).toContain('20 of 20 matches finished, 0 stalled');
    expect(stdout).toMatch(/^easy +[\d.]+% \([\d.]+% to [\d.]+%\)/m);
  });

  test.each([
    ['--seats easy,easy', "'--game <id>' not specified"],
    ['--game snap --seats easy,easy', 'The games are skullywugs, skull-king'],
    ['--game skullywugs --seats easy,expert', '"expert" is not a level'],
    ['--game skullywugs --seats easy', 'seats 2 to 4 with these options, but --seats names 1'],
    ['--game skullywugs --seats easy,easy --games 1e3', 'Give a whole number'],
    ['--game skullywugs --seats easy,easy --option shuffleDiscards', 'Write it as key=value'],
    ['--game skullywugs --seats easy,easy --pack package.json', 'takes no content pack'],
    ['--game skullywugs --seats easy,easy --option deck.chests=3', 'at least 4 Treasure Chests'],
  ])('%s is refused', async (flags, cause) => {
    expect(await refusalBy(simulateCommand(), flags.split(' '))).toMatchObject(refusal(cause));
  });
});

describe('verify', () => {
  const record = makeRecord(recordedMatch(games[0], ['Ann', 'Bo\u001b[2J']));
  writeFileSync(join(folder, 'true.json'), recordText(record));
  writeFileSync(join(folder, 'cut.json'), recordText(record).slice(0, -200));
  writeFileSync(join(folder, 'large.json'), recordText(record).padEnd(9 * 2 ** 20));

  test.each(games)('accepts a match of $id', (game) => {
    writeFileSync(join(folder, 'match.json'), recordText(makeRecord(recordedMatch(game, ['Ann', 'Bo']))));

    expect(run('verify match.json')).toEqual({ status: 0, stdout: expect.stringContaining(game.id), stderr: '' });
  });

  test('takes a commitment in either case, and lets no name steer the terminal', () => {
    const { status, stdout } = run(`verify true.json --commitment ${record.commitment.toUpperCase()}`);

    expect(status).toBe(0);
    expect(stdout).toContain('nothing was re-rolled');
    expect(stdout).not.toContain('\u001b');
  });

  test('exits with 1 and the cause for a file that does not hold up', () => {
    expect(run('verify cut.json')).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('cut short') });
  });

  test.each([
    ['missing.json', 'missing.json cannot be read'],
    ['large.json', 'too large'],
    ['true.json --commitment abc', 'A commitment is 64 hex digits'],
    [`true.json --commitment ${'0'.repeat(64)}`, 'not the one you gave'],
  ])('%s is refused', async (line, cause) => {
    const [file, ...flags] = line.split(' ');

    expect(await refusalBy(verifyCommand(), [join(folder, file), ...flags])).toMatchObject(refusal(cause));
  });
});

describe('review', () => {
  const record = makeRecord(
    recordedMatch(
      games.find(({ id }) => id === 'skull-king')!,
      ['Ann', 'Bo', 'Cy'],
    ),
  );
  writeFileSync(join(folder, 'played.json'), recordText(record));

  test("judges a seat's own choices, and names a better one for each loss", () => {
    const { decisions } = JSON.parse(run('review played.json --seat 1 --json').stdout);
    for (const { step, action, best, loss } of decisions) {
      expect(record.decisions[step]).toMatchObject({ seat: 1, action });
      expect(Math.sign(loss)).toBe(JSON.stringify(best) === JSON.stringify(action) ? 0 : 1);
    }
    expect(new Set(decisions.map(({ loss }) => Math.sign(loss)))).toEqual(new Set([0, 1]));
  });

  test('names each move, and says why, as the page does', () => {
    const game = games.find(({ id }) => id === 'skull-king')!;
    const short = recordedMatch(game, ['Ann', 'Bo', 'Cy'], { edition: 'publisher', schedule: [6, 6] });
    writeFileSync(join(folder, 'short.json'), recordText(makeRecord(short)));

    expect(run('review short.json --seat 1').stdout).toMatch(
      /^Step \d+: "(Bid|Play) [^"]+" gave up [\d.]+ points\. Better was "[^"]+"\.\n {2}\w.+ (trick|bid).+\.$/m,
    );
  });

  test('refuses a seat that the match did not have', async () => {
    const words = [join(folder, 'played.json'), '--seat', '3'];
    expect(await refusalBy(reviewCommand(), words)).toMatchObject(refusal('from 0 to 2'));
  });
});

describe('the built worker', () => {
  const pool = createBotPool({ workerFile: join(BUILD, 'bot-worker.js'), log: pino(), count() {}, deadlineMs: 50_000 });
  afterAll(() => pool.close());

  test.each(games)("gives Hard's own advice for a seed in $id", async (game) => {
    const { id, rulesVersion } = game;
    const options = game.options.parse({});
    const rules = game.rules(rulesVersion, options);
    const { state, prompts } = startMatch(rules, 2, seedFromText('advice'));
    const question = questionFor(rules, state, prompts.findIndex(Boolean));

    expect(
      await pool.advise({ game: id, rulesVersion, options, question, seed: 5 }, { table: '', purpose: 'move' }),
    ).toEqual(game.bots(rules, options).hard(question, fastRandom(5)));
  });
});
