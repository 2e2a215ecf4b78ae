import type { SkullKingTypes } from '@three-skulls/shared/games/skull-king/types';
import type { GamePages } from '../../kit';
import { LobbyOptions } from './rules/option-fields';
import { Rules } from './rules/rules';
import { seatsFor, setups } from './rules/setups';

export const pages: GamePages<SkullKingTypes> = {
  Rules,
  setups,
  seatsFor,
  foldsOptions: true,
  // The score pad has the same form, so none of it is left to the schema.
  Options: LobbyOptions,
  optionLabel: () => null,
};
