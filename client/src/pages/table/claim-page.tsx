import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/button';
import { Page } from '../../ui/page';
import { Portrait } from '../../ui/portrait';
import { RequestButton } from '../../ui/task';
import type { SessionProps } from '../parts/session';
import { enterAs, type Claim } from '../parts/tab-guest';
import { approversAt, describeOwnClaim, isUnanswered, ownClaim, startClaim, withdrawClaim } from '../people/own-claim';
import { t } from '../words';

/** Shown in place of the table to someone who came only to say who they are, until a regular has confirmed it. */
export function ClaimPage({ session, claim }: SessionProps & { readonly claim: Claim }): ComponentChildren {
  const { connection } = session;
  const { name, look } = claim.person;
  const pending = ownClaim.value;
  const isWaiting = isUnanswered(pending);

  async function goBack(): Promise<void> {
    await withdrawClaim(connection);
    enterAs(connection.code, null);
  }

  return (
    <Page title={t('people.claim.title')} narrow>
      <div class="panel stack person-page">
        <Portrait look={look} />
        <h2 dir="auto">{name}</h2>
        <p role="status">{pending ? describeOwnClaim(session, pending) : t('people.claim.loanOver', { name })}</p>
        {isWaiting && approversAt(session).length === 0 && (
          <ul class="soft claim-help">
            <li>{t('people.claim.help.wait')}</li>
            <li>{t('people.claim.help.link')}</li>
            <li>{t('people.claim.help.anew')}</li>
          </ul>
        )}
        <div class="row centred">
          {!isWaiting && <Button look="primary" label={t('people.claim.again')} onClick={() => startClaim(claim)} />}
          <RequestButton label={t(isWaiting ? 'people.withdraw' : 'people.claim.back')} run={goBack} />
        </div>
      </div>
    </Page>
  );
}
