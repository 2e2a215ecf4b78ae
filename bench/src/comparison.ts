import { boardgameio } from './boardgameio/contender';
import type { Contender } from './contender';
import { measureLoad, type Figures, type Load } from './load';
import { ours } from './ours';
import { percentile } from './percentile';
import { relay } from './relay/contender';

export const CONTENDERS: Readonly<Record<string, Contender>> = {
  ours,
  relay,
  boardgameioStates: boardgameio(false),
  boardgameioPatches: boardgameio(true),
};

/**
 * The median of each figure, over runs that take the servers in turn, so that a busy spell on the machine falls on all
 * alike. `boardgameio` is the better of its two settings on each figure.
 */
export async function compare(names: readonly string[], load: Load, runs: number): Promise<Record<string, Figures>> {
  const entrants = Object.entries(CONTENDERS).filter(([name]) => names.includes(name));
  const samples = new Map<string, Figures[]>();
  for (let run = 1; run <= runs; run++) {
    for (const [name, contender] of entrants) {
      console.error(`Run ${run} of ${runs}: ${name}`);
      samples.set(name, [...(samples.get(name) ?? []), await measureLoad(contender, load)]);
    }
  }

  const median = (values: number[]): number => percentile(values, 0.5);
  const medians = Object.fromEntries([...samples].map(([name, figures]) => [name, combine(figures, median)]));
  const peers = [medians.boardgameioStates, medians.boardgameioPatches].filter((figures) => figures !== undefined);
  return peers.length === 0 ? medians : { ...medians, boardgameio: combine(peers, (values) => Math.min(...values)) };
}

export function ratiosOf(own: Figures, { boardgameio, relay }: Record<string, Figures>): Record<string, object> {
  const against = (other: Figures | undefined): object => ({
    cpu: other && (own.cpuMsPerMove / other.cpuMsPerMove).toFixed(2),
    bytes: other && (own.bytesPerMovePerClient / other.bytesPerMovePerClient).toFixed(2),
  });
  return { 'ours ÷ boardgameio': against(boardgameio), 'ours ÷ relay': against(relay) };
}

function combine(all: readonly Figures[], choose: (values: number[]) => number): Figures {
  const chosen = (name: keyof Figures): number => Number(choose(all.map((figures) => figures[name])).toPrecision(3));
  return {
    cpuMsPerMove: chosen('cpuMsPerMove'),
    bytesPerMovePerClient: chosen('bytesPerMovePerClient'),
    p50Ms: chosen('p50Ms'),
    p99Ms: chosen('p99Ms'),
    rssKbPerTable: chosen('rssKbPerTable'),
    liveKbPerTable: chosen('liveKbPerTable'),
    movesPerSecond: chosen('movesPerSecond'),
  };
}
