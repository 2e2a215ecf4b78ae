import type { HeadToHead as Meetings, LeagueTable } from '@three-skulls/shared/engine/league';
import { itemAt } from '@three-skulls/shared/engine/lists';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Select } from '../../../ui/fields';
import { Portrait } from '../../../ui/portrait';
import '../charts.css';
import { t } from '../words';

/** Each outcome, and the band of the places chart whose colour and pattern it borrows. */
const OUTCOMES = [
  ['ahead', 'first'],
  ['level', 'second'],
  ['behind', 'lower'],
] as const;

/** One person against each of those whom they have met. */
export function HeadToHead({ rows }: Pick<LeagueTable, 'rows'>): ComponentChildren {
  const [chosen, choose] = useState(0);
  const choices = rows.flatMap(({ name, headToHead }, value) =>
    headToHead.length > 0 ? [{ value, label: name }] : [],
  );
  const shown = choices.find(({ value }) => value === chosen) ?? choices[0];
  if (!shown) return null;

  return (
    <section class="panel stack">
      <div class="records-heading">
        <h3>{t('standings.duels.title')}</h3>
        <Select aria-label={t('standings.duels.whose')} value={shown.value} choices={choices} onChange={choose} />
      </div>
      <div class="places-key" aria-hidden="true">
        {OUTCOMES.map(([outcome, band]) => (
          <span key={outcome}>
            <span data-band={band} /> {t(`standings.duels.${outcome}`, { name: shown.label })}
          </span>
        ))}
      </div>
      <dl class="places-chart duels">
        {itemAt(rows, shown.value).headToHead.map((meetings) => (
          <div key={meetings.row}>
            <dt>
              <Portrait look={itemAt(rows, meetings.row).look} />
              <bdi>{itemAt(rows, meetings.row).name}</bdi>
            </dt>
            <dd>
              <MeetingsBar meetings={meetings} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function MeetingsBar({ meetings }: { readonly meetings: Meetings }): ComponentChildren {
  const words = t('standings.duels.record', { ...meetings });
  return (
    <div class="places-bar" role="img" aria-label={words} title={words}>
      {OUTCOMES.filter(([outcome]) => meetings[outcome] > 0).map(([outcome, band]) => (
        <span key={outcome} data-band={band} style={{ flexGrow: meetings[outcome] }}>
          {meetings[outcome]}
        </span>
      ))}
    </div>
  );
}
