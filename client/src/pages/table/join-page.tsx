import { isRefusal } from '@three-skulls/shared/protocol/errors';
import type { TableSummary } from '@three-skulls/shared/protocol/http';
import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import type { PersonCard } from '@three-skulls/shared/protocol/people';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ErrorText, Form, NameField, Switch } from '../../ui/fields';
import { Button } from '../../ui/button';
import type { TableConnection } from '../../connection/table-connection';
import { findListing } from '../../games/registry';
import { titleOf } from '../parts/game-info';
import { canSit } from '../home/table-lists';
import { Cover } from '../parts/cover';
import { useLoaded } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { useTask } from '../../ui/task';
import { usePolled } from '../parts/polling';
import { rememberedName, rememberName } from '../parts/remembered';
import { enterAs, setTabGuest, tabGuestAt } from '../parts/tab-guest';
import { Banner } from '../people/banner';
import { isSameName, withoutNumber } from '../people/names';
import { RegularPicker, useAbsentRegulars } from '../people/regulars';
import { join } from './entry';
import { loadLobby } from './lazy-lobby';
import { formatSeries } from '../../ui/text/format';
import { t } from '../words';

const REFRESH_MS = 5000;

interface JoinPageProps {
  readonly summary: TableSummary;
  readonly onJoined: (connection: TableConnection) => void;
}

/** What an invited friend sees first: a name and one tap seat them. A regular on a new device taps their own face. */
export function JoinPage({ summary: first, onJoined }: JoinPageProps): ComponentChildren {
  const { code } = first;
  const summary = usePolled<TableSummary>(tableApiPath(code), REFRESH_MS, { isKnown: true }) ?? first;
  const isGuest = tabGuestAt(code) !== null;
  const [name, setName] = useState(isGuest ? '' : rememberedName);
  const [borrow, setBorrow] = useState(isGuest);
  // A refusal is later news than the summary, until that is refreshed.
  const [refusedAt, setRefusedAt] = useState<TableSummary | null>(null);
  const seatOnOffer = canSit(summary) && refusedAt !== summary;
  const regulars = useAbsentRegulars(code) ?? [];
  const namesake = regulars.find((regular) => isSameName(regular.name, name));
  const task = useTask();
  const listing = findListing(summary.game);
  // Fetched while the name is typed.
  useLoaded(loadLobby, '', useLayoutEffect);

  async function joinByName(watch: boolean): Promise<void> {
    setRefusedAt(null);
    try {
      const connection = await join(code, { name: name.trim(), watch });
      if (isGuest) setTabGuest(code, { token: connection.token });
      else rememberName(name.trim());
      onJoined(connection);
    } catch (error) {
      if (isRefusal(error, 'table-full', 'match-running')) setRefusedAt(summary);
      throw error;
    }
  }

  async function joinToClaim(person: PersonCard): Promise<void> {
    setRefusedAt(null);
    const connection = await join(code, { name: withoutNumber(person.name), watch: true });
    setTabGuest(code, { token: connection.token, claim: { person, borrow } });
    onJoined(connection);
  }

  const claim = (person: PersonCard): void => task.run(() => joinToClaim(person));
  const submit = (watch: boolean): void => task.run(() => joinByName(watch));

  return (
    <Page title={t('table.door.title')} tab={summary.title || t('tableName', { code })}>
      <div class="panel door">
        {listing && <Cover listing={listing} />}
        <div class="stack">
          <Welcome summary={summary} />
          <Form class="stack" onSubmit={() => (namesake ? claim(namesake) : submit(!seatOnOffer))}>
            <NameField name={name} onInput={setName} />
            <div aria-live="polite" class="door-namesake">
              {namesake && <Namesake person={namesake} busy={task.busy} />}
            </div>
            <ErrorText text={refusedAt && seatOnOffer ? null : task.fault} />
            {namesake && <p class="soft">{t('table.door.another', { name: withoutNumber(namesake.name) })}</p>}
            <JoinButtons {...{ seatOnOffer, submit }} busy={task.busy} isMain={!namesake} />
          </Form>
          {regulars.length > 0 && (
            <section class="door-regulars" aria-label={t('table.door.before')}>
              <h3>{t('table.door.before')}</h3>
              {!isGuest && <Switch label={t('people.claim.borrowing')} on={borrow} onChange={setBorrow} />}
              <RegularPicker regulars={regulars} busy={task.busy} onPick={claim} />
            </section>
          )}
          {isGuest && <Button look="quiet" label={t('people.borrowed.giveBack')} onClick={() => enterAs(code, null)} />}
        </div>
      </div>
    </Page>
  );
}

function Welcome({ summary }: { readonly summary: TableSummary }): ComponentChildren {
  const { host, title, game, players } = summary;
  return (
    <>
      <div>
        <p>{title ? t('table.door.invitedTo', { host, game: titleOf(game) }) : t('table.door.invited', { host })}</p>
        <h2 dir="auto">{title || titleOf(game)}</h2>
        {players.length > 0 && <p class="soft">{t('table.door.players', { names: formatSeries(players) })}</p>}
        {summary.pace === 'slow' && <p class="soft">{t('table.door.slow')}</p>}
      </div>
      <Obstacle summary={summary} />
    </>
  );
}

function Obstacle({ summary }: { readonly summary: TableSummary }): ComponentChildren {
  if (summary.locked) return <p>{t('table.door.locked')}</p>;
  if (summary.phase === 'playing') return <p>{t('table.door.playing')}</p>;
  return summary.freeSeats === 0 && <p>{t('table.door.full')}</p>;
}

/** The typed name is an absent regular's. Its button is the one that Enter presses. */
function Namesake({ person, busy }: { readonly person: PersonCard; readonly busy: boolean }): ComponentChildren {
  return (
    <Banner look={person.look} text={t('table.door.namesake', { name: person.name })}>
      <button class="button primary" aria-disabled={busy}>
        {t('people.claim.me')}
      </button>
    </Banner>
  );
}

interface ButtonsProps {
  readonly seatOnOffer: boolean;
  readonly busy: boolean;
  /** Joining as a new person is what the form does. */
  readonly isMain: boolean;
  readonly submit: (watch: boolean) => void;
}

function JoinButtons({ seatOnOffer, busy, isMain, submit }: ButtonsProps): ComponentChildren {
  const label = t(seatOnOffer ? 'table.door.sit' : 'table.door.watch');
  return (
    <div class="door-buttons">
      {isMain ? (
        <button class="button primary large" aria-disabled={busy}>
          {label}
        </button>
      ) : (
        <Button label={label} aria-disabled={busy} onClick={() => submit(!seatOnOffer)} />
      )}
      {seatOnOffer && <Button label={t('table.door.watch')} aria-disabled={busy} onClick={() => submit(true)} />}
    </div>
  );
}
