import { BEHAVIOURS, CONDITIONS, ROLES, SPREADS, STATS, TALENTS, THEMES } from './types';

const listed = (choices: readonly string[]): string => choices.join(', ');

/** The comment that heads a written pack. Whoever downloads one has no manual, so it says enough to edit by. */
export const PACK_GUIDE: string = `\
 A Skull Tales content pack for Three Skulls. Edit it, and load it in the lobby, which names the line of any fault.
 Indent with spaces, never tabs. A card's text is only shown: its other fields decide what it does.
 A card or scenario may give its words in other languages: translations: { de: { name: Steuermann } }

 Skills and gear may have bonuses, talents and an action. A Skill may limit its uses.
   to: ${listed(STATS)}
   when: ${listed(CONDITIONS)}
   talents: ${listed(TALENTS)}
   effect: heal (amount, range), guard (dice, range), strike (dice, damage, range, spread), leap (range), hook (range)
   spread: ${listed(SPREADS)}
 Pirates have up to two skills. A pet or twin joins the Pirate who names it as a companion.
   role: ${listed(ROLES)}
 Enemies have a normal line, and a hard one for four players.
   behaviour: ${listed(BEHAVIOURS)}
 Scenarios are I, II and III, in that order. Their tiles must cover the map.
   theme: ${listed(THEMES)}
 On a map a square is two characters, its terrain and then a mark, with its edges drawn around it.
   terrain: . ground, ~ water, # obstacle, _ gap, ^ high ground, 1 to 4 a deployment area
   marks: * Goal, ? gear, or a letter from the legend for an Enemy
   edges: | and -- wall, : and == doorway`;
