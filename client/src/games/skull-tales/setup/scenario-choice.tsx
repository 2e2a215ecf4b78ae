import type { Seat } from '@three-skulls/shared/engine/game';
import { itemAt } from '@three-skulls/shared/engine/lists';
import { cardsOf, pirateCard } from '@three-skulls/shared/games/skull-tales/pack/cards';
import { SCENARIO_NUMBERS } from '@three-skulls/shared/games/skull-tales/state';
import type { JSX } from 'preact';
import type { Size } from '../../../kit';
import { Painting, StatusLine } from '../../../kit/components';
import { portraitOf } from '../art/portraits';
import type { Feed } from '../feed';
import { Seats } from '../seats';
import { goalOf } from '../text/naming';
import { mapThumbnail } from '../terrain/map-picture';
import { Choice, ConfirmButton, usePick } from './choice';
import { wordsOf } from '../text/card-words';
import { t } from '../words';

interface ScenarioChoiceProps {
  readonly feed: Feed;
  readonly size: Size;
  readonly chooser: Seat;
}

export function ScenarioChoice({ feed, size, chooser }: ScenarioChoiceProps): JSX.Element {
  const { scenarios } = feed.options.pack;
  const { gangs } = feed.shown.value.view.shared;
  const picking = usePick(feed);
  const { name, countdown } = itemAt(feed.players.value, chooser);
  const picked = picking.action?.type === 'scenario' ? itemAt(scenarios, picking.action.scenario - 1) : null;
  const isMine = chooser === feed.seat;
  const worth = (seat: Seat): string =>
    t('setup.gangWorth', { value: itemAt(gangs, seat).value, destiny: itemAt(gangs, seat).destiny });

  return (
    <>
      <div class="tales-setup-head">
        <Seats feed={feed} size={size} summary={worth} stats={(seat) => itemAt(gangs, seat).value} />
        <StatusLine lead={isMine ? t('setup.scenarioLead') : undefined} urgent={picking.isOpen} countdown={countdown}>
          {isMine ? t('setup.scenario') : t('setup.scenarioWaiting', { name })}
        </StatusLine>
      </div>
      <div class="tales-scenario-page" data-subject="cards">
        <ul class="plain-list tales-scenarios" aria-label={t('setup.scenarios')}>
          {SCENARIO_NUMBERS.map((number) => {
            const scenario = itemAt(scenarios, number - 1);
            return (
              <Choice
                key={number}
                picking={picking}
                action={{ type: 'scenario', scenario: number }}
                label={wordsOf(scenario).name}
              >
                <div class="tales-scenario">
                  <Painting picture={mapThumbnail(scenario)} />
                  <div>
                    <h2>{wordsOf(scenario).name}</h2>
                    <p>
                      <span class="tag">{t('setup.rounds', { count: scenario.rounds })}</span> {goalOf(number)}
                    </p>
                  </div>
                </div>
              </Choice>
            );
          })}
        </ul>
        <ul class="plain-list tales-line-ups" aria-label={t('setup.gangs')}>
          {gangs.map((_, seat) => (
            <LineUp key={seat} feed={feed} seat={seat} worth={worth(seat)} />
          ))}
        </ul>
      </div>
      {isMine && (
        <div class="tales-setup-foot">
          <ConfirmButton picking={picking}>
            {picked ? t('setup.playNamed', { name: wordsOf(picked).name }) : t('setup.play')}
          </ConfirmButton>
        </div>
      )}
    </>
  );
}

function LineUp({
  feed,
  seat,
  worth,
}: {
  readonly feed: Feed;
  readonly seat: Seat;
  readonly worth: string;
}): JSX.Element {
  const cards = cardsOf(feed.options.pack);
  const members = feed.shown.value.view.shared.figures.filter((figure) => figure.seat === seat);
  return (
    <li class="panel">
      <p>
        <strong>
          {seat === feed.seat ? t('setup.gang') : t('setup.gangOf', { name: itemAt(feed.players.value, seat).name })}
        </strong>{' '}
        <span class="soft">{worth}</span>
      </p>
      <ul class="plain-list">
        {members.map(({ id, card }) => (
          <li key={id}>
            <Painting class="tales-portrait" picture={portraitOf(pirateCard(cards, card).look, seat)} />
            {wordsOf(pirateCard(cards, card)).name}
          </li>
        ))}
      </ul>
    </li>
  );
}
