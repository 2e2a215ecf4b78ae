import type { ComponentChildren } from 'preact';
import { LinkButton } from '../../ui/button';
import { CommitmentSection } from '../records/commitment-view';
import { isTeaching, setTeaching } from '../parts/lessons';
import { navigate } from '../../ui/browser/navigation';
import { Switch } from '../../ui/fields';
import { Collapsible } from '../../ui/collapsible';
import { RequestButton } from '../../ui/task';
import { ForcedCardSwitch } from '../parts/forced-card';
import { LazyPart } from '../parts/lazy-part';
import { Identity } from '../people/identity';
import { OwnerButton } from '../people/owner-button';
import { MatchPeople } from '../people/match-people';
import { SettingsFields } from '../parts/settings';
import type { SessionProps } from '../parts/session';
import { LanguagePicker } from '../../ui/language-picker';
import { t } from '../words';

interface MenuProps extends SessionProps {
  readonly onClose: () => void;
}

/** The lobby has the people, the invite and the settings on its own page, so its menu is shorter. */
export function Menu({ session, onClose }: MenuProps): ComponentChildren {
  const { phase, plan, match } = session.table;
  return (
    <>
      <LanguagePicker />
      <Identity session={session} onClaimed={onClose} />
      {session.table.settings.pace === 'slow' && session.connection.seat !== null && (
        <LazyPart load={() => import('../slow/standing-answers')}>
          {({ StandingAnswersButton }) => <StandingAnswersButton session={session} />}
        </LazyPart>
      )}
      {phase === 'playing' && session.isHost && <PauseCommand session={session} onClose={onClose} />}
      {phase === 'playing' && (
        <Collapsible title={t('table.menu.people')} startsOpen>
          <MatchPeople session={session} />
        </Collapsible>
      )}
      <Collapsible title={t('table.menu.device')} startsOpen={phase !== 'playing'}>
        <SettingsFields />
      </Collapsible>
      <Collapsible title={t('table.menu.notifications')}>
        <LazyPart load={() => import('../notifications/settings')}>
          {({ NotificationSettings }) => <NotificationSettings session={session} />}
        </LazyPart>
      </Collapsible>
      {phase !== 'lobby' && (
        <>
          <Collapsible title={t('table.invite.title')}>
            <LazyPart load={() => import('./invite')}>{({ Invite }) => <Invite session={session} />}</LazyPart>
          </Collapsible>
          <Collapsible title={t('table.settings.title')}>
            <LazyPart load={() => import('./table-settings')}>
              {({ TableSettingsForm }) => <TableSettingsForm session={session} />}
            </LazyPart>
          </Collapsible>
        </>
      )}
      {!session.lender && (
        <>
          <Collapsible title={t('table.device.title')}>
            <LazyPart load={() => import('./invite')}>
              {({ PrivateLink }) => <PrivateLink session={session} />}
            </LazyPart>
          </Collapsible>
          <Collapsible title={t('people.devices.title')}>
            <LazyPart load={() => import('../people/devices')}>
              {({ Devices }) => <Devices session={session} />}
            </LazyPart>
          </Collapsible>
        </>
      )}
      {phase === 'playing' && match && <CommitmentSection match={match} />}
      {session.table.settings.pace !== 'slow' && session.me?.seated && <ForcedCardSwitch session={session} />}
      <Switch label={t('table.menu.teach')} on={isTeaching(plan.game)} onChange={(on) => setTeaching(plan.game, on)} />
      <div class="menu-commands">
        {phase === 'playing' && <MatchCommands session={session} />}
        <TableCommands session={session} />
      </div>
    </>
  );
}

function PauseCommand({ session: { connection, table }, onClose }: MenuProps): ComponentChildren {
  const isPaused = table.paused === 'host';
  return (
    <RequestButton
      look="menu-pause"
      label={t(isPaused ? 'table.menu.resume' : 'table.menu.pause')}
      run={() => connection.setPaused(!isPaused).then(onClose)}
    />
  );
}

function MatchCommands({ session: { connection, isHost } }: SessionProps): ComponentChildren {
  return (
    <>
      {connection.seat !== null && (
        <RequestButton
          label={t('table.menu.resign')}
          confirm={t('table.menu.resignAsk')}
          run={() => connection.resign()}
        />
      )}
      {isHost && (
        <RequestButton
          label={t('table.menu.abandon')}
          confirm={t('table.menu.abandonAsk')}
          run={() => connection.abandon()}
        />
      )}
    </>
  );
}

function TableCommands({ session }: SessionProps): ComponentChildren {
  const { connection, me, isHost, isOwner } = session;
  return (
    <>
      <OwnerButton session={session} />
      {isOwner && !isHost && (
        <RequestButton label={t('table.menu.takeHosting')} run={() => connection.makeHost(connection.personId)} />
      )}
      <LinkButton label={t('ui.toHome')} href="./" />
      <RequestButton
        label={t('table.menu.leave')}
        confirm={me?.seated ? t('table.menu.leaveAsk') : undefined}
        run={() => connection.leave().then(() => navigate('./'))}
      />
      {isOwner && (
        <RequestButton
          look="danger"
          label={t('table.menu.delete')}
          confirm={t('table.menu.deleteAsk')}
          run={() => connection.deleteTable()}
        />
      )}
    </>
  );
}
