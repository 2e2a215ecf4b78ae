import type { DeviceInfo } from '@three-skulls/shared/protocol/people';
import type { ComponentChildren } from 'preact';
import { RequestButton } from '../../ui/task';
import { formatDay } from '../../ui/text/format';
import type { SessionProps } from '../parts/session';
import { t } from '../words';
import './people.css';

/** The devices that can come to this table as this person. */
export function Devices({ session }: SessionProps): ComponentChildren {
  const devices = [...session.connection.devices].sort((one, other) => Number(other.current) - Number(one.current));
  return (
    <ul class="plain-list people" aria-label={t('people.devices.title')}>
      {devices.map((device) => (
        <DeviceRow key={device.id} session={session} device={device} isOnly={devices.length === 1} />
      ))}
    </ul>
  );
}

interface RowProps extends SessionProps {
  readonly device: DeviceInfo;
  readonly isOnly: boolean;
}

function DeviceRow({ session: { connection }, device, isOnly }: RowProps): ComponentChildren {
  const name = device.name || t(device.seenAt === null ? 'people.devices.link' : 'people.devices.unnamed');
  const question = isOnly ? 'askOnly' : device.current ? 'askCurrent' : 'ask';
  return (
    <li class="person device">
      <div class="person-words">
        <bdi class="person-name">{name}</bdi>
        <span class="person-tags">{describeUse(device)}</span>
      </div>
      <RequestButton
        look="quiet"
        label={t('people.devices.signOut')}
        aria-label={t('people.devices.signOutNamed', { name })}
        confirm={device.seenAt === null ? undefined : t(`people.devices.${question}`, { name })}
        run={() => connection.signOut(device.id)}
      />
    </li>
  );
}

function describeUse({ current, lender, seenAt }: DeviceInfo): string {
  if (lender) return t('people.devices.borrowed', { name: lender.name });
  if (current) return t('people.devices.current');
  if (seenAt === null) return t('people.devices.unopened');
  return seenAt === 0 ? '' : t('people.lastHere', { day: formatDay(seenAt) });
}
