import { findGame } from '@three-skulls/shared/games/registry';
import { setups as skullKing } from '../../games/skull-king/rules/setups';
import { setups as skullTales } from '../../games/skull-tales/rules/setups';
import { setups as skullywugs } from '../../games/skullywugs/rules/setups';
import { chosenSetup, withSetup } from './setups';

describe.each(Object.entries({ 'skull-king': skullKing, 'skull-tales': skullTales, skullywugs }))(
  '%s',
  (id, setupsOf) => {
    const { options } = findGame(id)!;
    const setups = setupsOf();

    test('its usual options, given or not, are its first set-up', () => {
      expect([undefined, options.parse({})].map((usual) => chosenSetup(setups, usual))).toEqual([setups[0], setups[0]]);
    });

    test('each set-up is accepted, and known again, whichever came before', () => {
      for (const before of setups) {
        const known = setups.map((setup) => chosenSetup(setups, options.parse(withSetup(before.options, setup))));
        expect(known).toEqual(setups);
      }
    });
  },
);

test('options of one’s own are no set-up', () => {
  expect(chosenSetup(skullKing(), { edition: 'publisher', kraken: true })).toBeUndefined();
});
