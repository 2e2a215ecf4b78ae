import type { PackFault } from '../../../engine/game';

/** All that can be wrong with a pack, in the English that the command line and scripts get. */
export const PROBLEMS = {
  tooLarge: 'The file is too large. The limit is {{kilobytes}} KB.',
  notText: 'The file is not plain text. Save it as UTF-8.',
  emptyFile: 'The file is empty.',
  secondDocument: 'A second YAML document starts here.',
  tooDeep: 'The file is nested too deeply. The limit is {{most}} levels.',
  tooDense: 'The file holds too much. The limit is {{most}} YAML tokens.',
  givenTwice: '"{{name}}" is given twice.',
  alias: 'Aliases such as *{{name}} are not allowed. Write the value out.',
  tab: 'This line is indented with a tab. YAML allows only spaces there, two for each level.',
  syntax: 'This is not valid YAML: {{cause}}.',
  noBar: 'A drawing needs a bar after its name: "map: |".',
  noDash: 'A card starts with a plain dash and a space: "- id:".',
  misaligned: 'This field does not line up with the one above it.',
  openQuote: 'This is not valid YAML: the quote {{sign}} that opens on this line is never closed.',
  openBracket: 'This is not valid YAML: the bracket {{sign}} that opens on this line is never closed.',
  smallDeck: 'The draft needs {{needed}} Pirates to deal, and has {{found}}.',
  idTaken: 'The id {{id}} is already taken.',
  skillTwice: 'The Skill {{id}} is listed twice.',
  unknownSkill: 'Unknown Skill {{id}}. It must be an id under "skills".',
  noCost: '{{name}} is dealt in the draft, and so needs a "cost".',
  unnamedCompanion: 'No Pirate names the {{role}} {{id}} as a companion.',
  companionOfCompanion: 'A {{role}} cannot have a companion of its own.',
  unknownCompanion: 'Unknown companion {{id}}. It must be an id under "pirates".',
  companionRole: 'The companion {{id}} needs the role pet or twin.',
  sharedCompanion: "{{id}} is already another Pirate's companion.",
  markTwice: 'The mark {{mark}} is given twice. Letter case does not count.',
  unknownEnemy: 'Unknown Enemy {{id}}. It must be an id under "enemies".',
  unknownTile: 'Unknown tile {{name}}. It must be a name under "tiles".',
  tileOverhangs: 'The tile {{name}} reaches beyond the map.',
  tooManyEnemies: 'A map may have at most {{most}} Enemies.',
  oneGoal: 'Scenario I needs one Goal, marked *. This map has {{found}}.',
  noGoals: 'Scenario III has no Goals. This map has {{found}}.',
  fourGoals: 'Scenario II needs one Goal, marked *, in each deployment area, and no others.',
  noArea: 'The map has no deployment area {{area}}.',
  noRoom: 'A map needs {{needed}} free squares for Pirates.',
  bareSquare: 'No tile covers the square (column {{column}}).',
  unexplainedMark: 'The legend does not explain the mark {{mark}} (column {{column}}).',
  blockedMark: 'Nothing can stand on the marked square (column {{column}}).',
  unreachableArea: 'Unreachable deployment area: no path leads there and back from area {{area}} (column {{column}}).',
  unreachableGoal: 'Unreachable Goal: no path leads there and back from area {{area}} (column {{column}}).',
  unreachableGear: 'Unreachable gear: no path leads there and back from area {{area}} (column {{column}}).',
  noFrame: 'Ragged map: its top line must be a frame such as +--+--+, three characters a square.',
  largeMap: 'A map is at most {{most}} squares each way.',
  raggedLine: 'Ragged map: this line has {{found}} characters, but the top line has {{length}}.',
  noEdges: 'Ragged map: each row of squares needs a line of edges under it.',
  unknownTerrain: 'Unknown terrain "{{sign}}" in column {{column}}. Use . ~ # _ ^ or an area\'s number, 1 to 4.',
  unknownMark: 'Unknown mark "{{sign}}" in column {{column}}. Use *, ? or a letter from the legend.',
  unknownEastEdge: 'Unknown edge "{{sign}}" after column {{column}}. Use |, : or a space.',
  unknownSouthEdge: 'Unknown edge "{{sign}}" in column {{column}}. Use --, == or two spaces.',
  unknownField: 'Unknown field {{field}}.',
  notAPack: 'A pack must be a group of fields, each written as name: value.',
  missing: '{{field}} is missing.',
  notAGroup: '{{field}} must be a group of fields, each written as name: value.',
  notAList: '{{field}} must be a list.',
  notWords: '{{field}} must be text.',
  notYesOrNo: '{{field}} must be true or false.',
  notWhole: '{{field}} must be a whole number from {{least}} to {{most}}.',
  notAChoice: '{{field}} must be one of {{choices}}.',
  manyEntries: '{{field}} may have at most {{most}} entries.',
  manyCharacters: '{{field}} may have at most {{most}} characters.',
  empty: '{{field}} is empty.',
  format: '{{field}} must be 1. A higher number needs a newer version of Three Skulls.',
  notThree: '{{field}} must list three: Scenarios I, II and III, in order.',
  noEffect: '{{field}} must name an effect: heal, guard, strike, leap or hook.',
  notALetter: '{{field}} must be one letter from A to Z.',
  notAnId: '{{field}} must be made of letters, digits and dashes.',
  notALanguage: '{{field}} is not a language code such as de or pt-br.',
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** A page says it in its reader's language, from the code and the values. */
export interface Problem {
  readonly code: ProblemCode;
  readonly values: Readonly<Record<string, string | number>>;
  readonly message: string;
}

export interface LineFault extends PackFault, Problem {}

export function problem(code: ProblemCode, values: Problem['values'] = {}): Problem {
  const message = PROBLEMS[code].replace(/\{\{(\w+)\}\}/g, (_placeholder, name: string) => String(values[name]));
  return { code, values, message };
}
