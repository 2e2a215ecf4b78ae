import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mustRun } from './command';
import { BUILD } from './server';

const PROGRAM = `
const [client, site] = process.argv.slice(1);
const { openTable } = await import(client);
const table = await openTable(site, { name: 'Ann', game: 'skullywugs', pace: 'instant' });
await table.addBot('hard');
await table.start();
while (!table.result) {
  if (table.prompt) await table.act(table.prompt.id, table.prompt.actions.at(-1));
  else await new Promise((resolve) => setTimeout(resolve, 5));
}
console.log(JSON.stringify(table.result.winners));
await table.close();
`;

/** Plays a match against a bot from a process of its own, with the Node on `env.PATH`, and gives the winners. */
export async function playInOwnProcess(site: string, env: NodeJS.ProcessEnv, build = BUILD) {
  const client = pathToFileURL(join(build, 'client.js')).href;
  return JSON.parse(await mustRun(['node', '--input-type=module', '--eval', PROGRAM, client, site], { env }));
}
