import { shuffle } from '../../../engine/random';
import type { Conformance } from '../../../engine/testing/subject';
import type { Skullywugs } from '../types';
import { THIN_DECK } from './decks';

export const CONFORMANCE: Conformance<Skullywugs> = {
  variants: [
    { name: 'as it comes', options: {} },
    { name: 'with shuffled discards and long windows', options: { shuffleDiscards: true, windowSeconds: 60 } },
    { name: 'with the thinnest deck', options: { deck: THIN_DECK } },
    { name: 'with no green cards', options: { deck: { ghostShips: 0, foolsGold: 0, returnFire: 0 } } },
  ],
  hardSamples: 2,

  /** Hidden are the other hands, the draw pile, and the order of the discards under the top one. */
  scramble(state, viewer, random) {
    const rivals = state.players.filter((_, seat) => seat !== viewer);
    const drawPile = shuffle([...state.drawPile, ...rivals.flatMap(({ hand }) => hand)], random);
    const players = state.players.map((player, seat) =>
      seat === viewer ? player : { ...player, hand: drawPile.splice(0, player.hand.length) },
    );
    const discards = [...shuffle(state.discards.slice(0, -1), random), ...state.discards.slice(-1)];
    return { ...state, players, drawPile, discards };
  },

  census: ({ players, drawPile, discards, phase, treasure }) => ({
    chests: players.reduce((total, { chests }) => total + chests, treasure),
    cards: [
      ...drawPile,
      ...discards,
      ...players.flatMap(({ hand, ship, cursed }) => [
        ...hand,
        ...(ship ? [ship] : []),
        ...(cursed ? ['black-spot'] : []),
      ]),
      ...('card' in phase ? [phase.card] : []),
    ].sort(),
  }),

  disclosed: (event, viewer) => event.type === 'drew' && event.seat === viewer,
  plantLeak: (state) => state.players[1].hand,
};
