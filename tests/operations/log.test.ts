import { join, open, playToEnd, until } from '../support/clients';
import { startDaemon } from '../support/daemon';
import { COMMAND, newFolder, serve } from '../support/owner';
import { describeWith } from '../support/programs';

test('the log tells of tables opened and matches begun and ended, with no code, token or name', async () => {
  const server = await serve();
  const host = await open(server, { game: 'skullywugs', name: 'Annabel', title: 'Sunday crew' });
  const guest = await join(server, host.code, { name: 'Bosun' });
  await host.addBot('easy');
  await host.start();
  await playToEnd(host, guest);
  await until(() => server.log().includes('A match ended'));

  const lines = server
    .log()
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject([
    { msg: 'A table was opened', game: 'skullywugs', pace: 'instant' },
    { msg: 'A match began', game: 'skullywugs', people: 2, bots: 1, match: expect.any(String) },
    { msg: 'A match ended', status: 'finished', decisions: host.step, match: lines[1].match },
  ]);
  const secrets = [host.code, host.token, guest.token, host.table.match!.id, 'Annabel', 'Bosun', 'Sunday'];
  expect(secrets.filter((secret) => server.log().includes(secret))).toEqual([]);
});

describeWith(['script'], 'on a terminal', () => {
  test('the log is plain words', async () => {
    const env = { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0', DATA_DIR: newFolder() };
    const command = ['script', '--quiet', '--command', `exec '${COMMAND.join("' '")}'`, '/dev/null'];
    const terminal = await startDaemon(command, (output) => output.includes('Tables are kept in'), { env });
    try {
      await open({ url: /http:\S+/.exec(terminal.output())![0] }, { game: 'skull-king' });
      await until(() => terminal.output().includes('A table was opened'));
      expect(terminal.output()).toMatch(
        /^[\d-]{10} [\d:]{8} {2}A table was opened {2}game=skull-king {2}pace=instant\r$/m,
      );
    } finally {
      await terminal.stop();
    }
  });
});
