import menuGlyph from 'glyph:hamburger-menu';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Seal } from '../records/seal';
import { isTeaching, setTeaching } from '../parts/lessons';
import { navigate } from '../../ui/browser/navigation';
import { Dialog } from '../../ui/dialog';
import { Switch } from '../../ui/fields';
import { Fold } from '../../ui/fold';
import { BarButton } from '../../ui/icon';
import { RequestButton } from '../../ui/task';
import { MatchPeople } from '../people/match-people';
import { SettingsFields } from '../parts/settings';
import { Invite, PrivateLink } from './invite';
import { TableSettingsForm } from './table-settings';
import type { VisitProps } from '../parts/visit';
import { t } from '../words';

export function MenuButton({ visit }: VisitProps): ComponentChildren {
  const [open, setOpen] = useState(false);
  return (
    <>
      <BarButton glyph={menuGlyph} label={t('table.menu.title')} onPress={() => setOpen(true)} />
      {open && <Menu visit={visit} onClose={() => setOpen(false)} />}
    </>
  );
}

interface MenuProps extends VisitProps {
  readonly onClose: () => void;
}

/** The lobby has the people, the invite and the settings on its own page, so its menu is shorter. */
function Menu({ visit, onClose }: MenuProps): ComponentChildren {
  const { phase, plan, match } = visit.table;
  return (
    <Dialog title={t('table.menu.title')} shape="side" onClose={onClose}>
      {phase === 'playing' && visit.isHost && <PauseCommand visit={visit} onClose={onClose} />}
      {phase === 'playing' && (
        <Fold title={t('table.menu.people')} startsOpen>
          <MatchPeople visit={visit} />
        </Fold>
      )}
      <Fold title={t('table.menu.device')} startsOpen={phase !== 'playing'}>
        <SettingsFields />
      </Fold>
      {phase !== 'lobby' && (
        <>
          <Fold title={t('table.invite.title')}>
            <Invite visit={visit} />
          </Fold>
          <Fold title={t('table.settings.title')}>
            <TableSettingsForm visit={visit} />
          </Fold>
        </>
      )}
      <Fold title={t('table.device.title')}>
        <PrivateLink visit={visit} />
      </Fold>
      {phase === 'playing' && match && <Seal match={match} />}
      <Switch label={t('table.menu.teach')} on={isTeaching(plan.game)} onChange={(on) => setTeaching(plan.game, on)} />
      <div class="menu-commands">
        {phase === 'playing' && <MatchCommands visit={visit} />}
        <TableCommands visit={visit} />
      </div>
    </Dialog>
  );
}

function PauseCommand({ visit: { connection, table }, onClose }: MenuProps): ComponentChildren {
  const isPaused = table.paused === 'host';
  return (
    <RequestButton class="menu-pause" run={() => connection.setPaused(!isPaused).then(onClose)}>
      {t(isPaused ? 'table.menu.resume' : 'table.menu.pause')}
    </RequestButton>
  );
}

function MatchCommands({ visit: { connection, isHost } }: VisitProps): ComponentChildren {
  return (
    <>
      {connection.seat !== null && (
        <RequestButton confirm={t('table.menu.resignAsk')} run={() => connection.resign()}>
          {t('table.menu.resign')}
        </RequestButton>
      )}
      {isHost && (
        <RequestButton confirm={t('table.menu.abandonAsk')} run={() => connection.abandon()}>
          {t('table.menu.abandon')}
        </RequestButton>
      )}
    </>
  );
}

function TableCommands({ visit: { connection, me, isHost } }: VisitProps): ComponentChildren {
  return (
    <>
      <a class="button" href="./">
        {t('ui.toHome')}
      </a>
      <RequestButton
        confirm={me?.seated ? t('table.menu.leaveAsk') : undefined}
        run={() => connection.leave().then(() => navigate('./'))}
      >
        {t('table.menu.leave')}
      </RequestButton>
      {isHost && (
        <RequestButton class="danger" confirm={t('table.menu.deleteAsk')} run={() => connection.deleteTable()}>
          {t('table.menu.delete')}
        </RequestButton>
      )}
    </>
  );
}
