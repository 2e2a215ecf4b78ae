import type { BotLevel } from '@three-skulls/shared/engine/bots';
import type { ComponentChildren } from 'preact';
import { t } from '../words';

export function BotTag({ level }: { readonly level: BotLevel | null }): ComponentChildren {
  return level && <span class="tag records-bot">{t(`standings.bot.${level}`)}</span>;
}
