import type { ClaimInfo } from '@three-skulls/shared/protocol/people';
import { displayName } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../kit/sound';
import { RequestButton } from '../../ui/task';
import { knownTables } from '../parts/known-tables';
import type { SessionProps, TableSession } from '../parts/session';
import { enterAs, tabGuestAt } from '../parts/tab-guest';
import { t } from '../words';
import { Banner, type MessageProps } from './banner';
import { isSameName, namesAt } from './names';
import { describeOwnClaim, isUnanswered, ownClaim, withdrawClaim } from './own-claim';

/** The claims that concern this person, at the top of a page between matches. */
export function TableBanners({ session }: SessionProps): ComponentChildren {
  return (
    <div class="banners" aria-live="polite">
      <Claims session={session} Card={Banner} />
    </div>
  );
}

export function Claims(props: MessageProps): ComponentChildren {
  return (
    <>
      <ClaimQuestion {...props} />
      <OwnClaimStatus {...props} />
    </>
  );
}

/** Puts other people's claims to a regular, one at a time. */
function ClaimQuestion({ session, Card }: MessageProps): ComponentChildren {
  const { connection, table } = session;
  const isRegular = table.regularIds.includes(connection.personId);
  const claim = isRegular ? table.claims.find(({ askerId }) => askerId !== connection.personId) : undefined;
  useEffect(() => claim && playSound('select'), [claim?.askerId]);
  if (!claim) return null;

  const { askerId, person } = claim;
  return (
    <Card key={`${askerId}/${person.id}`} look={person.look} text={describeClaim(session, claim)}>
      <RequestButton label={t('people.question.no')} run={() => connection.answerClaim(askerId, false)} />
      <RequestButton
        look="primary"
        label={t('people.question.yes')}
        run={() => connection.answerClaim(askerId, true)}
      />
    </Card>
  );
}

function describeClaim({ table }: TableSession, { askerId, person, kind }: ClaimInfo): string {
  const [asker = ''] = namesAt(table, [askerId]);
  const names = { asker, name: person.name };
  // Someone who taps a face on the invite page joins under that name, so their own name says nothing.
  if (kind !== 'merge' && isSameName(asker, person.name)) return t(`people.question.${kind}Unnamed`, names);
  return t(`people.question.${kind}`, names);
}

function OwnClaimStatus({ session, Card }: MessageProps): ComponentChildren {
  const claim = ownClaim.value;
  return (
    claim && (
      <Card look={claim.person.look} text={describeOwnClaim(session, claim)}>
        <RequestButton
          label={t(isUnanswered(claim) ? 'people.withdraw' : 'ui.close')}
          run={() => withdrawClaim(session.connection)}
        />
      </Card>
    )
  );
}

/** A device that is not this person's own says so for as long as that lasts. */
export function BorrowedStrip({ session: { connection, me, lender } }: SessionProps): ComponentChildren {
  const { code, devices } = connection;
  const guest = tabGuestAt(code);
  if (!me || (!lender && !guest)) return null;

  async function giveBack(): Promise<void> {
    const device = devices.find(({ current }) => current);
    if (lender && device) await connection.signOut(device.id);
    if (guest) enterAs(code, null);
  }

  const name = displayName(me);
  const owner = guest ? keeperAt(code) : lender?.name;
  return (
    <aside class="borrowed" aria-label={t('people.borrowed.title')}>
      <p>{owner ? t('people.borrowed.from', { name, owner }) : t('people.borrowed.unnamed', { name })}</p>
      <RequestButton look="quiet" label={t('people.borrowed.giveBack')} run={giveBack} />
    </aside>
  );
}

function keeperAt(code: string): string | undefined {
  return knownTables().find((table) => table.code === code)?.name;
}
