import type { View } from '../../../engine/game';
import { itemAt, range } from '../../../engine/lists';
import { shuffle, type Random } from '../../../engine/random';
import type { Pack } from '../pack/types';
import type { Drafter, State } from '../state';
import type { SkullTalesTypes } from '../types';
import { deckOf, doneDrafting, handSize, inPackOrder } from './draft';

/** Only the draft has secrets. */
export function imagine(pack: Pack, { shared, own }: View<SkullTalesTypes>, random: Random): State {
  const { phase, gangs } = shared;
  const seats = gangs.length;
  if (phase.kind !== 'draft') {
    // A view does not say what an undo would go back to. No bot undoes, so the present stands in for it.
    const history = own?.canUndo && { history: { earlier: [shared], undone: 0 } };
    return { battle: shared, drafters: range(seats).map(doneDrafting), ...history };
  }

  const packets = imaginePackets(pack, seats, own, random);
  const drafters = range(seats).map((seat): Drafter => {
    const heldAt = (pick: number): string[] => itemAt(packets, (seat + pick) % seats);
    const made = phase.pick + (phase.picked[seat] ? 1 : 0);
    return {
      seat,
      hand: inPackOrder(pack, heldAt(phase.pick).slice(made)),
      picks: range(made).map((pick) => itemAt(heldAt(pick), pick)),
      passed: range(phase.pick).map((pick) => inPackOrder(pack, heldAt(pick).slice(pick + 1))),
    };
  });
  return { battle: shared, drafters };
}

/** Each hand as it was dealt, with its cards in the order in which they are picked from it as it goes round. */
function imaginePackets(pack: Pack, seats: number, own: Drafter | null, random: Random): string[][] {
  const sightings = own === null ? [] : [...own.passed, own.hand];
  const known = [...sightings.flat(), ...(own?.picks ?? [])];
  const unseen = shuffle(
    deckOf(pack).filter((id) => !known.includes(id)),
    random,
  );
  return range(seats).map((dealtTo) => {
    let packet: string[] = [];
    for (const [pick, left] of sightings.entries()) {
      if (own === null || (own.seat + pick) % seats !== dealtTo) continue;
      const held = [...own.picks.slice(pick, pick + 1), ...shuffle(left, random)];
      const taken = packet.length === 0 ? unseen.splice(0, pick) : packet.filter((id) => !held.includes(id));
      packet = [...taken, ...held];
    }
    return packet.length > 0 ? packet : unseen.splice(0, handSize(pack, seats));
  });
}
