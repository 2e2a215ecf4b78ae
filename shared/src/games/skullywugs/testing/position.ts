import { seenBy, viewOf, type Seat, type Viewer } from '../../../engine/game';
import { sameJson } from '../../../engine/json';
import { fastRandom, type Random } from '../../../engine/random';
import { HAND_SIZE, isDefence, isShip, strengthOf, type Card, type Ship, type Strength } from '../cards';
import { cardsOf } from '../deck';
import { skullywugs } from '../game';
import type { Action, Event, State } from '../types';
import { whyNot, whyNotTarget } from '../why-not';

const NAMES = ['ann', 'bo', 'cy', 'di'] as const;
type Name = (typeof NAMES)[number];

/** A number stands for a ship of that strength. */
type Named = Card | Strength;

interface Place {
  ship?: Strength;
  chests?: number;
  cursed?: boolean;
  /** Made up to four with spare ships and red cards. */
  hand?: Named[];
}

interface Setup extends Partial<Record<Name, Place>> {
  options?: object;
  /** Rolled in this order. Any other roll fails the test. */
  dice?: number[];
  /** The top of the draw pile, in the order in which it is drawn. */
  draws?: Named[];
  /** Puts the rest of the deck on the discards, not under `draws`. The first here was discarded first. */
  discards?: Named[];
  treasure?: number;
  turn?: number;
}

const SPARES: Named[] = ['cannon', 3, 'fireball', 'double-shot', 4];

const matches = (card: Card, named: Named) => card === named || (isShip(card) && strengthOf(card) === named);

/** Lays out a whole deck, so that a bot can imagine the rest from any seat. */
function layOut(setup: Setup, deck: Card[], chests: number): State {
  const take = (named: Named) => {
    const index = deck.findIndex((card) => matches(card, named));
    if (index < 0) throw new Error(`The deck has no ${named} left.`);
    return deck.splice(index, 1)[0];
  };
  const places = NAMES.filter((name, seat) => seat < 2 || setup[name]).map((name) => setup[name] ?? {});
  const players = places.map(({ ship, chests = 1, cursed = false, hand = [] }) => {
    if (cursed) take('black-spot');
    return { ship: ship ? (take(ship) as Ship) : null, chests, cursed, hand: hand.map(take) };
  });
  const [draws, discards] = [setup.draws ?? [], setup.discards ?? []].map((cards) => cards.map(take));
  for (const { hand } of players) {
    while (hand.length < HAND_SIZE) hand.push(take(SPARES.find((spare) => deck.some((card) => matches(card, spare)))!));
  }
  return {
    players,
    drawPile: [...(setup.discards ? [] : deck), ...draws.reverse()],
    discards: setup.discards ? [...discards, ...deck] : [],
    treasure: setup.treasure ?? players.reduce((left, player) => left - player.chests, chests),
    active: 0,
    turn: setup.turn ?? 1,
    phase: { kind: 'turn' },
  };
}

/** A table at the start of Ann's turn. Each has one chest and no ship unless the setup says otherwise. */
export function position(setup: Setup) {
  const options = skullywugs.options.parse(setup.options ?? {});
  const rules = skullywugs.rules(skullywugs.rulesVersion, options);
  const [dice, events, shuffler] = [[...(setup.dice ?? [])], [] as Event[], fastRandom(1)];
  let state = layOut(setup, cardsOf(options.deck), options.deck.chests);

  const loadedDice: Random = {
    below(bound) {
      if (options.shuffleDiscards) return shuffler.below(bound);
      if (bound !== 6 || dice.length === 0) throw new Error('No die was to be rolled now.');
      return dice.shift()! - 1;
    },
  };

  function act(seat: Seat, action: object) {
    const listed = rules.actions(state, seat).find((offered) => sameJson(offered, action));
    if (!listed) throw new Error(`${NAMES[seat]} cannot ${JSON.stringify(action)}.`);
    const step = rules.apply(state, seat, listed, loadedDice);
    state = step.state;
    events.push(...step.events);
  }

  function playerAt(seat: Seat) {
    const { hand, ship, chests, cursed } = state.players[seat];
    const [shared, own] = [rules.sharedView(state), rules.ownView(state, seat)];
    const held = (named: Named) => hand.find((card) => matches(card, named))!;
    const actions = rules.actions(state, seat);
    const uses = (named: Named) => actions.filter((action) => 'card' in action && action.card === held(named));
    return {
      ...{ hand, chests, cursed, actions, ship: ship && strengthOf(ship), handSize: hand.length },
      question: { view: viewOf(rules, state, seat), actions },
      window: rules.interrupt(state, seat),
      swap: () => act(seat, { type: 'swap' }),
      discard: (named: Named) => act(seat, { type: 'discard', card: held(named) }),
      pass: () => act(seat, { type: 'pass' }),
      play(named: Named, { at, sailing }: { at?: Name; sailing?: Strength | 'guard' } = {}) {
        const card = held(named);
        if (at) return act(seat, { type: 'aim', card, target: NAMES.indexOf(at) });
        if (sailing === 'guard') return act(seat, { type: 'hunt', card, ship, from: 'guard' });
        if (sailing) return act(seat, { type: 'hunt', card, ship: held(sailing), from: 'hand' });
        return act(seat, { type: isDefence(card) ? 'defend' : 'guard', card });
      },
      /** Why the card cannot be used, or `null` if it can. The reason and the listed actions must agree. */
      whyNot(named: Named, { at }: { at?: Name } = {}) {
        const target = at && NAMES.indexOf(at);
        const reason =
          target === undefined
            ? whyNot(shared, own, held(named))
            : whyNotTarget(shared, own, held(named) as never, target);
        const isListed = uses(named).some((action: Action) => !at || ('target' in action && action.target === target));
        expect(isListed).toBe(reason === null);
        return reason;
      },
    };
  }

  return {
    bots: skullywugs.bots(rules, options),
    /** The events so far, as a viewer saw them. */
    seenBy: (viewer: Viewer) => seenBy(rules, events, viewer),
    get ann() {
      return playerAt(0);
    },
    get bo() {
      return playerAt(1);
    },
    get cy() {
      return playerAt(2);
    },
    get di() {
      return playerAt(3);
    },
    /** Who is being asked, and for what. */
    get waitingFor() {
      const asked = NAMES.filter((_, seat) => state.players[seat] && rules.actions(state, seat).length > 0);
      return [...asked, state.phase.kind].join(': ');
    },
    get table() {
      return rules.sharedView(state);
    },
    /** From the bottom up. */
    get discards() {
      return state.discards.map((card) => (isShip(card) ? strengthOf(card) : card));
    },
    get result() {
      return rules.result(state);
    },
  };
}
