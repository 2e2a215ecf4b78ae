import type { SeatRound, Round } from '@three-skulls/shared/games/skull-king/scoring';
import { DEFAULT_OPTIONS, type Options } from '@three-skulls/shared/games/skull-king/variant';
import { writeStored } from '../../../kit';
import { alliancesBetween, withAlliances } from './bonuses';
import { freshHistory, withChange } from './history';
import { faultInFigure } from './limits';
import { blankRound, draftOf, reportOf, roundsOf, variantOfPad, type Pad } from './pad';
import { faultIn, withNewPlayer, withoutPlayer } from './setup';
import { freshPad, loadPad, savePad } from './storage';
import { warningsAbout } from './warnings';

const ONE_ROUND = { edition: 'publisher', schedule: 'one-of-one' } as const;

function padWith(options: Partial<Options> = {}, rounds: Round[] = [], names = ['Ann', 'Bo', 'Cy']): Pad {
  return { ...freshPad({ names, options: { ...DEFAULT_OPTIONS, ...options } }), mode: 'rounds', rounds };
}

function round(cards: number, ...lines: Partial<SeatRound>[]): Round {
  return { cards, lines: lines.map((line) => ({ bid: 0, tricks: 0, bonuses: [], ...line })) };
}

describe('setting up', () => {
  test.each([
    [['Ann', 'Bo'], null],
    [['Ann', '  '], { about: 'blank-name' }],
    [['Ann', '🦜'.repeat(24)], null],
    [['Ann', '🦜'.repeat(25)], { about: 'long-name' }],
    [['Zoë', 'Bo', ' ZOË '], { about: 'twins', name: 'ZOË' }],
    [[...'ABCDEFG'], { about: 'too-many', max: 6 }],
  ])('the names %j give the fault %j', (names, fault) => {
    expect(faultIn({ names, options: DEFAULT_OPTIONS })).toEqual(fault);
  });

  test('other rules in mid-game count the bids and tricks, and not what those rules lack', () => {
    const played = round(
      2,
      { bid: 2, tricks: 2, bonuses: ['fourteen', 'king-takes-pirate'], cannonball: true, wager: 20 },
      {},
      {},
    );
    const options = { edition: 'publisher', schedule: 'evens', scoring: 'cannonball', abilities: true } as const;
    const [refitted] = roundsOf({ ...padWith(options, [played]), options: DEFAULT_OPTIONS });
    expect(refitted.cards).toBe(1);
    expect(refitted.lines[0]).toEqual({
      bid: 2,
      tricks: 2,
      bonuses: ['king-takes-pirate'],
      cannonball: false,
      wager: 0,
    });
  });

  test('those who stay keep their totals and bids when a player leaves or joins', () => {
    const blank = padWith();
    const totals = ['10', '20', '30'].map((total) => ({ ...blank.totals[0], total }));
    const pad = { ...blank, totals, firstDealer: 2, draft: { round: round(1, {}, {}, { bid: 1 }), bidsIn: false } };
    expect(withoutPlayer(pad, 1)).toMatchObject({
      names: ['Ann', 'Cy'],
      totals: [{ total: '10' }, { total: '30' }],
      firstDealer: 1,
      draft: { round: { lines: [{ bid: 0 }, { bid: 1 }] } },
    });
    expect(withNewPlayer(pad).totals!.map(({ total }) => total)).toEqual(['10', '20', '30', '']);
  });
});

describe('round by round', () => {
  test('each round asks for one more card, and nothing is reported before the end', () => {
    const pad = padWith({}, [round(1, { bid: 1, tricks: 1 }, {}, {})]);
    expect(draftOf(pad)).toEqual({ round: blankRound(2, 3), bidsIn: false });
    expect(reportOf(pad)).toBeNull();
  });

  test('the last round decides the game', () => {
    const pad = padWith(ONE_ROUND, [round(1, { bid: 1 }, { bid: 1, tricks: 1 }, {})]);
    expect(draftOf(pad)).toBeNull();
    expect(reportOf(pad)).toMatchObject({ id: pad.id, names: pad.names, scores: [-10, 20, 10], places: [3, 1, 2] });
  });

  test('a tie for the lead asks for another round in the publisher’s edition', () => {
    const pad = padWith(ONE_ROUND, [round(1, {}, {}, { tricks: 1 })]);
    expect([draftOf(pad)?.round.cards, reportOf(pad)]).toEqual([1, null]);
  });

  test('an alliance is the same from either side, and setting one leaves the others', () => {
    const allied = withAlliances(withAlliances(blankRound(3, 3), 0, 1, 1), 2, 1, 1);
    const parted = withAlliances(allied, 1, 0, 0);
    expect([alliancesBetween(allied, 1, 0), alliancesBetween(parted, 0, 1), alliancesBetween(parted, 1, 2)]).toEqual([
      1, 0, 1,
    ]);
  });
});

describe('warnings', () => {
  const about = (entered: Round, options = {}) => warningsAbout(variantOfPad(padWith(options)), entered);

  test('the tricks must add up to the cards, unless a sea monster can have taken one', () => {
    const oneShort = round(3, { tricks: 1 }, { tricks: 1 }, {});
    expect(about(round(3, { tricks: 1 }, { tricks: 2 }, {}))).toEqual([]);
    expect(about(oneShort)).toEqual([{ about: 'tricks', counted: 2, cards: 3 }]);
    expect(about(oneShort, { edition: 'publisher', kraken: true })).toEqual([]);
  });

  test('a bonus needs a trick, and there is only one Skull King to capture', () => {
    const bonuses = ['mermaid-takes-king'] as const;
    expect(about(round(1, { tricks: 1, bonuses }, { bonuses }, {}))).toEqual([
      { about: 'bonus', kind: 'mermaid-takes-king' },
      { about: 'bonus-without-trick', seat: 1 },
    ]);
  });
});

test.each([
  ['exactBids', '10', null],
  ['exactBids', '', null],
  ['exactBids', '99', { about: 'impossible', min: 0, max: 10 }],
  ['exactBids', '-1', { about: 'impossible', min: 0, max: 10 }],
  ['lastRound', '-100', null],
  ['lastRound', '900', { about: 'impossible', min: -100, max: 430 }],
  ['total', '-550', null],
  ['total', '9999', { about: 'impossible', min: -550, max: 3400 }],
  ['total', '', { about: 'unreadable' }],
] as const)('%s typed as %j has the fault %j', (field, typed, fault) => {
  expect(faultInFigure(typed, field, variantOfPad(padWith()))).toEqual(fault);
});

describe('keeping the pad', () => {
  const pad = padWith({}, [round(1, { bid: 1, tricks: 1 }, {}, {})]);

  test('each table has its own', () => {
    const history = withChange(freshHistory(pad), { firstDealer: 1 });
    savePad('ABCDEF', history);
    expect([loadPad('ABCDEF'), loadPad('GHJKLM'), loadPad(null)]).toEqual([history, null, null]);
  });

  test('one that version 1.0.0 saved opens, with nothing to undo', () => {
    const released = `{"id":"0123456789abcdef","names":["Ann","Bo"],"options":{"edition":"standard","tigress":true,
      "loot":false,"kraken":false,"whale":false,"abilities":false,"scoring":"classic","graybeard":true,
      "schedule":"one-to-ten"},"mode":"rounds","firstDealer":0,"rounds":[{"cards":1,"lines":[{"bid":1,"tricks":1,
      "bonuses":[]},{"bid":0,"tricks":0,"bonuses":[]}]}],"draft":null,"totals":[{"total":"","exactBids":"",
      "lastRound":"","extraRound":""},{"total":"","exactBids":"","lastRound":"","extraRound":""}],
      "timer":{"turnSeconds":30,"spent":[0,0],"turn":null},"posted":null}`;
    writeStored('pad:skull-king:ABCDEF', JSON.parse(released));
    expect(loadPad('ABCDEF')).toEqual(freshHistory(JSON.parse(released)));
  });

  test('one that version 1.1.0 saved opens, with its schedule, the expansion and its history', () => {
    const released = `{"id":"0123456789abcdef","names":["Ann","Bo"],"options":{"edition":"publisher","tigress":true,
      "loot":false,"kraken":false,"whale":false,"abilities":false,"scoring":"classic","graybeard":false,
      "schedule":[2,5],"expansion":true,"plank":false},"mode":"rounds","firstDealer":0,"rounds":[{"cards":2,"lines":[
      {"bid":1,"tricks":1,"bonuses":["eight","king-takes-con"]},{"bid":0,"tricks":1,"bonuses":["seven"]}]}],
      "draft":null,"totals":[{"total":"","exactBids":"","lastRound":"","extraRound":""},{"total":"","exactBids":"",
      "lastRound":"","extraRound":""}],"timer":{"turnSeconds":30,"spent":[0,0],"turn":null},"posted":null,
      "mayPost":false,"history":{"undo":[{"rounds":[]}],"redo":[{"firstDealer":1}],"typing":null}}`;
    const { history, ...saved } = JSON.parse(released);
    writeStored('pad:skull-king:ABCDEF', JSON.parse(released));
    expect(loadPad('ABCDEF')).toEqual({ pad: saved, ...history });
  });

  test('a history that does not fit is dropped, and the game is kept', () => {
    savePad('ABCDEF', { ...freshHistory(pad), undo: [{ names: ['Ann', 'Bo'] }] });
    expect(loadPad('ABCDEF')).toEqual(freshHistory(pad));
  });

  test.each([
    ['a player more than its rounds have', { names: ['Ann', 'Bo', 'Cy', 'Di'] }],
    ['a dealer who is not there', { firstDealer: 3 }],
    ['half a trick', { rounds: [round(1, { tricks: 0.5 }, {}, {})] }],
  ])('one with %s is not opened', (_, damage) => {
    savePad('ABCDEF', freshHistory({ ...pad, ...damage }));
    expect(loadPad('ABCDEF')).toBeNull();
  });
});
