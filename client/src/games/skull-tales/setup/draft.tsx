import { itemAt } from '@three-skulls/shared/engine/lists';
import { cardsOf, pirateCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { PICKS } from '@three-skulls/shared/games/skull-tales/rules/gangs';
import type { Drafter, Phase } from '@three-skulls/shared/games/skull-tales/state';
import type { JSX } from 'preact';
import { formatList, type Size } from '../../../kit';
import { StatusLine } from '../../../kit/components';
import { Card } from '../cards/card';
import type { Feed } from '../feed';
import { Seats } from '../seats';
import { Choice, ConfirmButton, usePick } from './choice';
import { GangCost } from './gang-cost';
import { wordsOf } from '../text/card-words';
import { t } from '../words';

interface DraftProps {
  readonly feed: Feed;
  readonly size: Size;
  readonly phase: Extract<Phase, { kind: 'draft' }>;
}

export function Draft({ feed, size, phase }: DraftProps): JSX.Element {
  const { view, openHands } = feed.shown.value;
  const picking = usePick(feed);
  const cards = cardsOf(feed.options.pack);
  const players = feed.players.value;
  const picked = picking.action?.type === 'draft' ? pirateCard(cards, picking.action.card) : null;
  const waitingFor = players.filter((_, seat) => !phase.picked[seat] && seat !== feed.seat).map(({ name }) => name);
  const asking = picked === null ? t('setup.pick') : t('setup.picked', { name: wordsOf(picked).name });
  const waiting = waitingFor.length === 0 ? t('setup.passing') : t('setup.waiting', { names: formatList(waitingFor) });
  const readiness = (seat: number): string => t(phase.picked[seat] ? 'setup.ready' : 'setup.choosing');
  const own = openHands === null ? view.own : null;

  return (
    <>
      <div class="tales-setup-head">
        <Seats feed={feed} size={size} summary={readiness} stats={readiness} />
        <StatusLine
          lead={t('setup.pickLead', { pick: phase.pick + 1, picks: PICKS })}
          urgent={picking.isOpen}
          countdown={feed.seat === null ? null : players[feed.seat]?.countdown}
        >
          {picking.isOpen ? asking : waiting}
        </StatusLine>
      </div>
      {own === null ? (
        <SpectatorDraft feed={feed} drafters={openHands ?? []} />
      ) : (
        <>
          <ul
            key={phase.pick}
            class="plain-list tales-hand"
            data-subject="cards"
            aria-label={t('setup.hand')}
            data-waiting={phase.picked[own.seat]}
          >
            {own.hand.map((id) => {
              const card = pirateCard(cards, id);
              const label = t('setup.card', { name: wordsOf(card).name, title: wordsOf(card).title, cost: card.cost });
              return (
                <Choice key={id} picking={picking} action={{ type: 'draft', card: id }} label={label}>
                  <Card cards={cards} card={card} />
                </Choice>
              );
            })}
          </ul>
          <div class="tales-setup-foot">
            <GangCost cards={cards} drafter={own} trying={picked?.id ?? null} label={t('setup.gang')} />
            <ConfirmButton picking={picking}>
              {picked ? t('setup.recruitNamed', { name: wordsOf(picked).name }) : t('setup.recruit')}
            </ConfirmButton>
          </div>
        </>
      )}
    </>
  );
}

/** For a spectator, who sees no cards, and for a replay that has every hand open. */
function SpectatorDraft({
  feed,
  drafters,
}: {
  readonly feed: Feed;
  readonly drafters: readonly Drafter[];
}): JSX.Element {
  const cards = cardsOf(feed.options.pack);
  if (drafters.length === 0) return <p class="panel tales-secret">{t('setup.secret')}</p>;
  return (
    <div class="tales-open-hands" role="group" aria-label={t('setup.gangs')} tabIndex={0}>
      {drafters.map((drafter) => {
        const { name } = itemAt(feed.players.value, drafter.seat);
        return (
          <section key={drafter.seat}>
            <h2>{t('setup.handOf', { name })}</h2>
            <GangCost cards={cards} drafter={drafter} trying={null} label={t('setup.gangOf', { name })} />
            <div class="tales-gallery">
              {drafter.hand.map((id) => (
                <Card key={id} cards={cards} card={pirateCard(cards, id)} />
              ))}
            </div>
          </section>
        );
      })}
    </div>
  );
}
