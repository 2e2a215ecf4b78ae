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
import { Command } from '../../ui/task';
import { MatchPeople } from '../people/match-people';
import { SettingsFields } from '../parts/settings';
import { t as shell } from '../../ui/words';
import { Invite, PrivateLink } from './invite';
import { TableSettingsForm } from './table-settings';
import type { VisitProps } from '../parts/visit';
import { t } from './words';

export function MenuButton({ visit }: VisitProps): ComponentChildren {
  const [open, setOpen] = useState(false);
  return (
    <>
      <BarButton glyph={menuGlyph} label={t('menu.title')} onPress={() => setOpen(true)} />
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
    <Dialog title={t('menu.title')} shape="side" onClose={onClose}>
      {phase === 'playing' && visit.isHost && <PauseCommand visit={visit} onClose={onClose} />}
      {phase === 'playing' && (
        <Fold title={t('menu.people')} startsOpen>
          <MatchPeople visit={visit} />
        </Fold>
      )}
      <Fold title={t('menu.device')} startsOpen={phase !== 'playing'}>
        <SettingsFields />
      </Fold>
      {phase !== 'lobby' && (
        <>
          <Fold title={t('invite.title')}>
            <Invite visit={visit} />
          </Fold>
          <Fold title={t('settings.title')}>
            <TableSettingsForm visit={visit} />
          </Fold>
        </>
      )}
      <Fold title={t('device.title')}>
        <PrivateLink visit={visit} />
      </Fold>
      {phase === 'playing' && match && <Seal match={match} />}
      <Switch label={t('menu.teach')} on={isTeaching(plan.game)} onChange={(on) => setTeaching(plan.game, on)} />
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
    <Command class="menu-pause" run={() => connection.setPaused(!isPaused).then(onClose)}>
      {t(isPaused ? 'menu.resume' : 'menu.pause')}
    </Command>
  );
}

function MatchCommands({ visit: { connection, isHost } }: VisitProps): ComponentChildren {
  return (
    <>
      {connection.seat !== null && (
        <Command confirm={t('menu.resignAsk')} run={() => connection.resign()}>
          {t('menu.resign')}
        </Command>
      )}
      {isHost && (
        <Command confirm={t('menu.abandonAsk')} run={() => connection.abandon()}>
          {t('menu.abandon')}
        </Command>
      )}
    </>
  );
}

function TableCommands({ visit: { connection, me, isHost } }: VisitProps): ComponentChildren {
  return (
    <>
      <a class="button" href="./">
        {shell('toHome')}
      </a>
      <Command
        confirm={me?.seated ? t('menu.leaveAsk') : undefined}
        run={() => connection.leave().then(() => navigate('./'))}
      >
        {t('menu.leave')}
      </Command>
      {isHost && (
        <Command class="danger" confirm={t('menu.deleteAsk')} run={() => connection.deleteTable()}>
          {t('menu.delete')}
        </Command>
      )}
    </>
  );
}
