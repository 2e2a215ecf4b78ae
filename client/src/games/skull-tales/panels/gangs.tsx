import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { gangOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { standings } from '@three-skulls/shared/games/skull-tales/rules/standings';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatList, textContextOf, type Size } from '../../../kit';
import { Dialog, Icon } from '../../../kit/components';
import { ICONS } from '../art/icons';
import { FigureCard } from '../cards/figure-card';
import type { Fight } from '../fight';
import { Seats } from '../seats';
import { t } from '../words';

type Tally = readonly ['points' | 'destiny' | 'goal' | 'coin', number];

function talliesOf(field: Field, seat: Seat): Tally[] {
  const { points, goals } = itemAt(standings(field), seat);
  const { destiny, coins } = gangOf(field, seat);
  const tallies: Tally[] = [
    ['points', points],
    ['destiny', destiny],
  ];
  if (field.battle.scenario === 2) tallies.unshift(['goal', goals]);
  if (field.battle.scenario === 3) tallies.push(['coin', coins]);
  return tallies;
}

/** The score. A gang's plate opens its cards. */
export function Gangs({ fight, size }: { readonly fight: Fight; readonly size: Size }): JSX.Element {
  const [opened, setOpened] = useState<Seat | null>(null);
  const [field, context] = [fight.staged.value, textContextOf(fight.feed)];
  const summary = (seat: Seat): string =>
    t('panels.gangSummary', {
      tallies: formatList(talliesOf(field, seat).map(([kind, count]) => t(`panels.tally.${kind}`, { count }))),
      value: gangOf(field, seat).value,
    });
  const stats = (seat: Seat): JSX.Element[] =>
    talliesOf(field, seat).map(([kind, count]) => (
      <span key={kind} class="tales-tally">
        <Icon glyph={ICONS[kind]} />
        {count}
      </span>
    ));

  return (
    <div class="tales-score">
      <Seats feed={fight.feed} size={size} stats={stats} summary={summary} onPress={setOpened} />
      {opened !== null && (
        <Dialog
          title={t('panels.gangOf', { name: itemAt(context.names, opened) })}
          shape="wide"
          onClose={() => setOpened(null)}
        >
          <p>{summary(opened)}</p>
          <div class="tales-members">
            {field.battle.figures
              .filter(({ seat }) => seat === opened)
              .map((figure) => (
                <div key={figure.id} class="panel">
                  <FigureCard field={field} figure={figure} roster={context} />
                  {figure.status === 'out' && <p class="fault">{t('panels.out')}</p>}
                </div>
              ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
