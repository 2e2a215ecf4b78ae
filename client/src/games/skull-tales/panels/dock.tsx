import { seatsAsked } from '@three-skulls/shared/games/skull-tales/rules/questions';
import type { JSX } from 'preact';
import { sameJson } from '@three-skulls/shared/engine/json';
import { textContextOf } from '../../../kit';
import { Button, StatusLine } from '../../../kit/components';
import type { Fight } from '../fight';
import { goalOf } from '../text/naming';
import { Actor } from './actor';
import { Orders } from './orders';
import { isHighlighted, questionOf, type Asked } from './questions';
import { statusOf } from './status';
import { wordsOf } from '../text/card-words';
import { t } from '../words';
import './dock.css';

/** Says whose move it is, and holds all that a player answers with. */
export function Dock({ fight, isRoomy }: { readonly fight: Fight; readonly isRoomy: boolean }): JSX.Element {
  const { feed, planner, staged } = fight;
  const [field, situation] = [staged.value, planner.situation.value];
  const { battle, scenario } = field;
  const asked = feed.seat !== null && situation !== null ? feed.seat : seatsAsked(battle)[0];
  const question = situation && questionOf(situation, textContextOf(feed));
  const { lead, text } = statusOf(fight, question);
  // The buttons stay between a player's actions, so that the focus can.
  const isCommanding = situation !== null || (feed.seat !== null && isOwnMove(fight));
  const { plan, refusal } = planner.selection.value;
  const isPlanning = plan !== null && refusal === null && battle.turn !== null;

  return (
    <section class="tales-dock" aria-label={t('panels.orders')} data-planning={isPlanning}>
      {isRoomy && battle.scenario !== null && (
        <p class="tales-objective">
          <strong>{wordsOf(scenario).name}</strong> {goalOf(battle.scenario)}
        </p>
      )}
      <StatusLine
        lead={lead}
        urgent={situation !== null}
        countdown={asked === undefined ? null : feed.players.value[asked]?.countdown}
      >
        {text}
      </StatusLine>
      {question ? (
        <Question fight={fight} question={question} />
      ) : isCommanding ? (
        <Orders fight={fight} isRoomy={isRoomy} />
      ) : (
        <Watching fight={fight} isRoomy={isRoomy} />
      )}
    </section>
  );
}

function isOwnMove({ feed, staged }: Fight): boolean {
  const { phase, turn } = staged.value.battle;
  const isPlaying =
    feed.sent.value !== null || feed.players.value.some(({ asked }, seat) => asked && seat === feed.seat);
  if (turn === null) return isPlaying && 'seat' in phase && phase.seat === feed.seat;
  return isPlaying && turn.kind === 'pirate' && turn.seat === feed.seat;
}

function Watching({ fight, isRoomy }: { readonly fight: Fight; readonly isRoomy: boolean }): JSX.Element {
  const { feed, story } = fight;
  const { scenario } = fight.staged.value.battle;
  const lines = story.value.length === 0 && scenario !== null && !isRoomy ? [goalOf(scenario)] : story.value;
  return (
    <>
      {isRoomy && <Actor fight={fight} />}
      {/* The match's live region already reads these sentences out. */}
      <div class="tales-story" aria-hidden="true">
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <div class="tales-commands">
        <Button label={t('panels.skip')} aria-disabled={!feed.animating.value} onClick={() => feed.skip()} />
      </div>
    </>
  );
}

function Question({ fight: { feed }, question }: { readonly fight: Fight; readonly question: Asked }): JSX.Element {
  return (
    <div class="tales-answers" role="group" aria-label={t('panels.answers')} data-subject="answers">
      {question.answers.map((answer) => (
        <Button
          key={JSON.stringify(answer.action)}
          look={isHighlighted(question, answer) ? 'primary' : ''}
          data-advised={sameJson(feed.advice.value?.action, answer.action)}
          onClick={() => feed.act(answer.action)}
        >
          {answer.label} <small>{answer.outcome}</small>
        </Button>
      ))}
    </div>
  );
}
