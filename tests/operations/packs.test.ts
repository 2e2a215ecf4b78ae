import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { skullTales } from '@three-skulls/shared/games/skull-tales/game';
import { join, open, playToEnd } from '../support/clients';
import { run, scratchFolders } from '../support/command';
import { refusalOf } from '../support/company';
import { ask } from '../support/http';
import { BUILD, serverForTests } from '../support/server';

const folder = scratchFolders()();
const server = serverForTests({ PACKS_DIR: folder });
const OURS = skullTales.packs!.example();
const THEIRS = OURS.replace('name: Three Skulls', 'name: Zoë’s box').replaceAll(/rounds: \d/g, 'rounds: 1');
const WINDOWS = Buffer.from(`\ufeff${THEIRS.replaceAll('\n', '\r\n')}`, 'utf16le');

function checkPack(contents: string | Buffer | null, ...words: string[]) {
  if (contents !== null) writeFileSync(joinPath(folder, 'box.yaml'), contents);
  return run([process.execPath, joinPath(BUILD, 'cli.js'), 'check-pack', ...words], { cwd: folder });
}

describe('check-pack', () => {
  test('prints our own pack to start from', async () => {
    expect(await checkPack(null, '--example')).toEqual({ status: 0, stdout: OURS, stderr: '' });
  });

  test('accepts a pack as PowerShell saves it', async () => {
    expect(await checkPack(WINDOWS, 'box.yaml')).toEqual({
      status: 0,
      stdout: 'box.yaml is a sound pack.\n',
      stderr: '',
    });
  });

  test('names the line and cause of each fault', async () => {
    const text = OURS.replace('[ parry', '[ parrot').replace('enemy: officer', 'enemy: admiral');
    const lineOf = (word: string) => text.split('\n').findIndex((line) => line.includes(word)) + 1;
    const { status, stderr } = await checkPack(text, 'box.yaml');
    expect([status, ...stderr.trim().split('\n')]).toEqual([
      1,
      expect.stringContaining(`box.yaml, line ${lineOf('parrot')}: Unknown Skill "parrot"`),
      expect.stringContaining(`box.yaml, line ${lineOf('admiral')}: Unknown Enemy "admiral"`),
    ]);
  });

  test.each([
    ['a file that is too large', Buffer.alloc(5_000_000, '#'), ['box.yaml'], 'too large'],
    ['a file that is not there', null, ['gone.yaml'], 'cannot be read'],
    ['no file', null, [], 'give either'],
  ])('refuses %s', async (_, contents, words, cause) => {
    expect(await checkPack(contents, ...words)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });
});

test("a match is played with a pack from the server's folder, and keeps it when the file has changed", async () => {
  writeFileSync(joinPath(folder, 'box.yaml'), WINDOWS);
  expect(JSON.parse((await ask(server, 'api/games/skull-tales/packs')).text)).toEqual(['box.yaml']);
  const { text: pack } = await ask(server, 'api/games/skull-tales/packs/box.yaml');
  const host = await open(server, { game: 'skull-tales', options: { pack, scenario: 3 } });
  await host.addBot('normal');
  await host.start();
  await host.close();

  writeFileSync(joinPath(folder, 'box.yaml'), OURS);
  await server.restart();
  const back = await join(server, host.code, { token: host.token });
  await playToEnd(back);
  expect(back.view!.shared).toMatchObject({ round: 1 });
  expect(JSON.parse(await back.exportMatch()).options.pack.name).toBe('Zoë’s box');
});

test('a faulty pack is refused by the server with its line, and the table keeps its options', async () => {
  const host = await open(server, { game: 'skull-tales' });
  const { plan } = host.table;
  const choosing = host.choose({ options: { pack: OURS.replace('[ parry', '[ parrot') } });
  await expect(choosing).rejects.toThrow(/Line \d+: Unknown Skill/);
  expect([await refusalOf(choosing), host.table.plan]).toEqual(['bad-options', plan]);
});
