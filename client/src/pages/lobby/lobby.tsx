import { tablePath } from '@three-skulls/shared/protocol/invite-code';
import { displayName } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { LinkButton } from '../../ui/button';
import { listings } from '../../games/registry';
import { StandingsButton } from '../standings/standings-button';
import { RequestButton } from '../../ui/task';
import { NudgeOffers } from '../people/nudges';
import { PlayerList, whyCannotStart } from '../people/player-list';
import { OwnerButton } from '../people/owner-button';
import { Invite } from '../table-frame/invite';
import { TableFrame } from '../table-frame/table-frame';
import { TableSettingsForm } from '../table-frame/table-settings';
import type { SessionProps } from '../parts/session';
import { GamePanel } from './game-panel';
import './lobby.css';
import { t } from '../words';

export function Lobby({ session }: SessionProps): ComponentChildren {
  const { table } = session;
  return (
    <TableFrame session={session} title={table.settings.title || t('lobby.title')}>
      <div class="lobby">
        <section class="panel stack lobby-invite" aria-label={t('table.invite.title')}>
          <h2>{t('table.invite.title')}</h2>
          <Invite session={session} />
        </section>
        <PlayerList session={session} />
        <GamePanel session={session} />
        <section class="panel stack lobby-settings" aria-label={t('table.settings.title')}>
          <h2>{t('table.settings.title')}</h2>
          <TableSettingsForm session={session} />
        </section>
        <div class="row centred lobby-records">
          <StandingsButton session={session} />
          <OwnerButton session={session} />
          {listings
            .filter((listing) => 'loadScorePad' in listing)
            .map((listing) => (
              <LinkButton
                key={listing.id}
                label={t('pad.title', { game: listing.title() })}
                href={`${tablePath(table.code)}/pad/${listing.id}`}
              />
            ))}
        </div>
      </div>
      <StartBar session={session} />
    </TableFrame>
  );
}

function StartBar({ session }: SessionProps): ComponentChildren {
  const { connection, table, isHost } = session;
  const obstacle = whyCannotStart(table);
  const host = table.people.find(({ id }) => id === table.hostId);
  const count = table.people.filter(({ seated }) => seated).length;
  const state = isHost ? t('lobby.ready', { count }) : host && t('lobby.waitForHost', { host: displayName(host) });
  return (
    <div class="start-bar">
      <p role="status">{obstacle ?? state}</p>
      <NudgeOffers session={session} />
      {isHost && (
        <RequestButton
          look="primary large"
          label={t('lobby.start')}
          unavailable={obstacle !== null}
          run={() => connection.start()}
        />
      )}
    </div>
  );
}
