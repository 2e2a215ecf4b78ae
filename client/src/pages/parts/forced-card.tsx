import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { preference } from '../../ui/browser/preferences';
import { Switch } from '../../ui/fields';
import { useDraft } from '../../ui/hooks';
import { notifyError } from '../../ui/notices';
import { t } from '../words';
import type { SessionProps, TableSession } from './session';

/** The table makes the move and holds the setting. This device takes the wish along to its next live table. */
const wanted: Signal<boolean> = preference('play-forced', [true, false], false);

export function useForcedCardWish({ connection, table, lender }: TableSession): void {
  const applies = connection.seat !== null && table.phase === 'playing' && table.settings.pace !== 'slow' && !lender;
  useEffect(() => {
    if (!applies || !wanted.peek() || connection.standingAnswers.playForced) return;
    connection.setStandingAnswers({ playForced: true }).catch(notifyError);
  }, [applies]);
}

export function ForcedCardSwitch({ session: { connection } }: SessionProps): ComponentChildren {
  const [on, change] = useDraft(connection.standingAnswers.playForced, async (playForced) => {
    await connection.setStandingAnswers({ playForced });
    wanted.value = playForced;
  });
  return (
    <div>
      <Switch label={t('table.menu.forced')} on={on} onChange={(value) => void change(value).catch(notifyError)} />
      <p class="soft">{t('table.menu.forcedNote')}</p>
    </div>
  );
}
