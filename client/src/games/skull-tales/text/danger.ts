import { PROVISOS, type Threat } from '@three-skulls/shared/games/skull-tales/advice/danger';
import type { Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { formatList } from '../../../kit';
import { t } from '../words';
import { figureName } from './naming';

export interface DangerNote {
  readonly level: 'hit' | 'if' | 'safe';
  /** What can happen as things stand, and then each "if". */
  readonly sentences: readonly string[];
}

/** Names every foe that could attack a Pirate before its next turn, and how hard. */
export function dangerNote(field: Field, threats: readonly Threat[]): DangerNote {
  const sentenceFor = (proviso: Threat['proviso']): string[] => {
    const foes = threats.filter((threat) => threat.proviso === proviso).map((threat) => foeLabel(field, threat));
    return foes.length === 0 ? [] : [t(`text.danger.${proviso ?? 'now'}`, { foes: formatList(foes) })];
  };
  const [sure, hedged] = [sentenceFor(null), PROVISOS.flatMap(sentenceFor)];
  if (sure.length > 0) {
    // On a square that is dangerous anyway, the long shots are only counted.
    const count = threats.filter(({ proviso }) => proviso === 'shifts').length;
    const rest = count === 0 ? hedged : [...hedged.slice(0, -1), t('text.danger.more', { count })];
    return { level: 'hit', sentences: [...sure, ...rest] };
  }
  if (hedged.length === 0) return { level: 'safe', sentences: [t('text.danger.none')] };
  const isRemote = threats.every(({ proviso }) => proviso === 'shifts');
  return { level: 'if', sentences: isRemote ? [t('text.danger.notNow'), ...hedged] : hedged };
}

function foeLabel(field: Field, { foe, wounds }: Threat): string {
  const name = figureName(field, foe);
  return wounds === null ? name : t('text.danger.foe', { name, count: Math.round(wounds) });
}
