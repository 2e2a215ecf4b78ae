import { createServer } from 'node:http';
import type { Logger } from 'pino';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { localLoad } from './colyseus/server';
import { listen } from './http/listen';
import type { Settings } from './settings';
import type { TableMeter } from './table/services';

const DECISION_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export const NO_METER: TableMeter = {
  decided: () => undefined,
  matchEnded: () => undefined,
  searched: () => undefined,
  refused: () => undefined,
};

/** Metrics have a server of their own, so that no proxy rule is needed to keep them private. */
export async function serveMetrics({ metrics }: Settings, log: Logger): Promise<TableMeter> {
  if (!metrics) return NO_METER;
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  addGauge(registry, 'three_skulls_tables', 'Tables awake in this process.', () => localLoad().tables);
  addGauge(registry, 'three_skulls_connections', 'People at those tables.', () => localLoad().connections);

  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { 'Content-Type': registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  const { port } = await listen(server, metrics, 'METRICS_');
  log.info({ host: metrics.host, port }, 'Serving metrics');
  return createMeter(registry);
}

function addGauge(registry: Registry, name: string, help: string, read: () => number): void {
  const gauge: Gauge = new Gauge({ name, help, registers: [registry], collect: () => gauge.set(read()) });
}

function createMeter(registry: Registry): TableMeter {
  const registers = [registry];
  const decisions = new Histogram({
    name: 'three_skulls_decision_seconds',
    help: 'Time to check, store and send a decision.',
    labelNames: ['game'],
    buckets: DECISION_SECONDS,
    registers,
  });
  const matches = new Counter({
    name: 'three_skulls_matches_ended_total',
    help: 'Matches finished, abandoned, or stopped by a fault.',
    labelNames: ['game', 'status'],
    registers,
  });
  const refusals = new Counter({
    name: 'three_skulls_refusals_total',
    help: 'Requests refused, over sockets and HTTP.',
    labelNames: ['code'],
    registers,
  });
  const searches = new Counter({
    name: 'three_skulls_searches_total',
    help: "Hard's searches, for a move or a hint: full, shortened under load, or dropped.",
    labelNames: ['purpose', 'outcome'],
    registers,
  });
  return {
    searched: (purpose, outcome) => searches.inc({ purpose, outcome }),
    decided: (game, seconds) => decisions.observe({ game }, seconds),
    matchEnded: (game, status) => matches.inc({ game, status }),
    refused: (code) => refusals.inc({ code }),
  };
}
