import { joinTable, type TableConnection } from '../../../client/src/connection';

/** What the server answers about a table's past. */
export async function readRecords(url: string, code: string) {
  const read = async (path: string) => (await fetch(`${url}api/tables/${code}/${path}`)).text();
  return {
    history: JSON.parse(await read('history?limit=100')),
    standings: JSON.parse(await read('standings')),
    historyCsv: await read('history.csv'),
    standingsCsv: await read('standings.csv'),
    league: JSON.parse(await read('league')),
    leagueCsv: await read('league.csv?number=0'),
  };
}

/** Comes back with each token in turn, and notes what its holder finds, or why they are refused. */
export async function comeBack(url: string, code: string, people: { token: string }[]) {
  const connections: TableConnection[] = [];
  const found = [];
  for (const { token } of people) {
    const connection = await joinTable(url, code, { token }).catch((refusal) => String(refusal.code));
    if (typeof connection === 'string') {
      found.push({ refused: connection });
      continue;
    }
    connections.push(connection);
    const { personId, seat, step, view, prompt, result, chat, table } = connection;
    const seats = table.seats.map(({ personId, resigned }) => ({ personId, resigned }));
    const { phase, hostId, settings, match } = table;
    const terms = match && { id: match.id, rulesVersion: match.rulesVersion, commitment: match.commitment };
    const { owners, season } = table;
    const { standingAnswers } = connection;
    const devices = connection.devices.map(({ id, name, notify }) => ({ id, name, notify }));
    const clockSeconds = table.seats.map(({ countdown }) => countdown?.seconds ?? null);
    found.push({
      ...{ personId, seat, step, view, prompt, result, chat, phase, hostId, settings, seats, terms },
      ...{ owners, season, standingAnswers, devices, clockSeconds },
    });
  }
  return { connections, found: structuredClone(found) };
}
