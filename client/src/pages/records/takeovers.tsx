import { sum } from '@three-skulls/shared/engine/lists';
import type { RecordedPlayer } from '@three-skulls/shared/engine/record';
import type { ComponentChildren } from 'preact';
import { formatList } from '../../ui/text/format';
import { shownName } from '../../ui/text/names';
import { t } from '../words';

/** A sentence for each seat that changed hands, which says whom the match counts for. */
export function Takeovers({ players }: { readonly players: readonly RecordedPlayer[] }): ComponentChildren {
  return players.map(({ name, bot, playedBy }, seat) => {
    if (!playedBy) return null;
    const names = [...new Set(playedBy.map(shownName))];
    const moves = names.map((one) =>
      sum(playedBy.filter((spell) => shownName(spell) === one).map((spell) => spell.decisions)),
    );
    return (
      <p key={seat} class="soft takeover">
        {t('records.takeover', {
          names: formatList(names),
          name: shownName({ name, bot }),
          made: Math.max(...moves),
          count: sum(moves),
        })}
      </p>
    );
  });
}
