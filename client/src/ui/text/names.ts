import type { BotLevel } from '@three-skulls/shared/engine/bots';
import { BOT_NAMES, displayName } from '@three-skulls/shared/protocol/table';
import { t } from '../words';

interface Named {
  readonly name: string;
  readonly namesake?: number;
  readonly bot: BotLevel | null;
}

/** A player's name on this screen. The name that the table gave a bot is in the reader's language; any other is as typed. */
export function shownName({ name, namesake = 1, bot }: Named): string {
  const given = bot && BOT_NAMES.find((one) => one === name);
  return displayName({ name: given ? t(`bots.${given}`) : name, namesake });
}
