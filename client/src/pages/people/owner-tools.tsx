import type { KnownPerson } from '@three-skulls/shared/protocol/people';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { ErrorText } from '../../ui/fields';
import { errorMessage } from '../../ui/notices';
import { Name } from '../../ui/name';
import { Portrait } from '../../ui/portrait';
import { RequestButton } from '../../ui/task';
import { formatDay } from '../../ui/text/format';
import type { SessionProps, TableSession } from '../parts/session';
import { t } from '../words';
import { MergeDialog } from './merge';
import { ProfileDialog } from './profile';
import { useFault } from '../../ui/hooks';

/** Everyone whom the table remembers, there or not, and what an owner can do about each. */
export function OwnerTools({ session }: SessionProps): ComponentChildren {
  const { connection } = session;
  const { people, fault, refresh } = useKnownPeople(session);
  const [chosenId, setChosenId] = useState<string | null>(null);
  if (!people) return fault ? <ErrorText text={fault} /> : <p role="status">{t('ui.loading')}</p>;

  const unmerged = people.filter(({ mergedInto }) => mergedInto === null);
  const chosen = unmerged.find(({ id }) => id === chosenId);
  return (
    <div class="stack">
      <p class="soft">{t('people.owner.help')}</p>
      <ul class="plain-list people" aria-label={t('people.owner.title')}>
        {people.map((person) => (
          <li key={person.id} class={person.retired || person.mergedInto ? 'person faded' : 'person'}>
            <Portrait look={person.look} />
            <div class="person-words">
              <span class="person-name">
                <Name name={person.name} />
              </span>
              <span class="person-tags">{tagsOf(session, person, people).join(' · ')}</span>
            </div>
            {person.mergedInto === null ? (
              <Button
                look="quiet"
                label={t('people.owner.manage')}
                aria-label={t('people.owner.manageNamed', { name: person.name })}
                onClick={() => setChosenId(person.id)}
              />
            ) : (
              <RequestButton
                look="quiet"
                label={t('people.merge.undo')}
                aria-label={t('people.merge.undoNamed', { name: person.name })}
                run={() => connection.undoMerge(person.id).then(refresh)}
              />
            )}
          </li>
        ))}
      </ul>
      {chosen && (
        <PersonTools
          {...{ session, refresh }}
          person={chosen}
          others={unmerged.filter((person) => person !== chosen)}
          onClose={() => setChosenId(null)}
        />
      )}
    </div>
  );
}

interface KnownPeople {
  readonly people: readonly KnownPerson[] | null;
  readonly fault: string | null;
  readonly refresh: () => void;
}

function useKnownPeople({ connection }: TableSession): KnownPeople {
  const [people, setPeople] = useState<readonly KnownPerson[] | null>(null);
  const [fault, setFault] = useFault();
  const refresh = (): void =>
    void connection.listPeople().then(
      (listed) => setPeople(listed.sort(currentFirst)),
      (error: unknown) => setFault(() => errorMessage(error)),
    );
  useEffect(refresh, [connection.status]);
  return { people, fault, refresh };
}

function currentFirst(one: KnownPerson, other: KnownPerson): number {
  return Number(one.retired) - Number(other.retired) || one.name.localeCompare(other.name);
}

function tagsOf({ connection, table }: TableSession, person: KnownPerson, people: readonly KnownPerson[]): string[] {
  const kept = people.find(({ id }) => id === person.mergedInto);
  if (kept) return [t('people.merge.into', { name: kept.name })];
  const isHere = table.people.some(({ id, connected }) => id === person.id && connected);
  return [
    person.id === connection.personId && t('people.tag.you'),
    person.owner && t('people.tag.owner'),
    person.id === table.hostId && t('people.tag.host'),
    person.retired && t('people.tag.retired'),
    isHere ? t('people.tag.here') : person.seenAt > 0 && t('people.lastHere', { day: formatDay(person.seenAt) }),
  ].filter((tag) => tag !== false);
}

interface ToolsProps extends SessionProps {
  readonly person: KnownPerson;
  readonly others: readonly KnownPerson[];
  readonly refresh: () => void;
  readonly onClose: () => void;
}

function PersonTools({ session, person, others, refresh, onClose }: ToolsProps): ComponentChildren {
  const [open, setOpen] = useState<'profile' | 'merge' | null>(null);
  function done(): void {
    refresh();
    onClose();
  }

  if (open === 'profile') return <ProfileDialog session={session} person={person} onClose={done} />;
  if (open === 'merge') return <MergeDialog session={session} person={person} others={others} onClose={done} />;
  return (
    <Dialog title={person.name} onClose={onClose}>
      <div class="stack">
        <Button label={t('people.profile.title')} onClick={() => setOpen('profile')} />
        {others.length > 0 && <Button label={t('people.merge.open')} onClick={() => setOpen('merge')} />}
        {!person.retired && <OwningButtons session={session} person={person} onDone={done} />}
        {!person.owner && (
          <>
            <RequestButton
              label={t(person.retired ? 'people.owner.restore' : 'people.owner.retire')}
              run={() => session.connection.setRetired(person.id, !person.retired).then(done)}
            />
            <p class="soft">{t('people.owner.retireHelp')}</p>
          </>
        )}
      </div>
    </Dialog>
  );
}

interface OwningProps extends SessionProps {
  readonly person: KnownPerson;
  readonly onDone: () => void;
}

function OwningButtons({ session: { connection, table }, person, onDone }: OwningProps): ComponentChildren {
  const { id, name, owner } = person;
  if (owner) {
    const verb = id === connection.personId ? 'giveUp' : 'takeAway';
    return (
      table.owners.length > 1 && (
        <RequestButton
          label={t(`people.owner.${verb}`)}
          confirm={t(`people.owner.${verb}Ask`, { name })}
          run={() => connection.setOwner(id, false).then(onDone)}
        />
      )
    );
  }

  async function handOn(): Promise<void> {
    await connection.setOwner(id, true);
    await connection.setOwner(connection.personId, false);
  }
  return (
    <>
      <RequestButton
        label={t('people.owner.share')}
        confirm={t('people.owner.shareAsk', { name })}
        run={() => connection.setOwner(id, true).then(onDone)}
      />
      <RequestButton label={t('people.owner.handOn')} confirm={t('people.owner.handOnAsk', { name })} run={handOn} />
    </>
  );
}
