import type { JSX } from 'preact';
import { Button } from '../../../kit/components';
import { figureSheet } from '../cards/sheet';
import { SheetView } from '../cards/sheet-view';
import type { Fight } from '../fight';
import { isDeed } from '../planning/offers';
import { listedChoices } from '../planning/selection';
import { Actor, figureInPlay } from './actor';
import { OrderPreview } from './order-preview';
import { Tools } from './tools';
import { t } from '../words';

/** Deployment and a Pirate's turn: the tools, the plan, and the buttons that confirm it or take it back. */
export function Orders({ fight, isRoomy }: { readonly fight: Fight; readonly isRoomy: boolean }): JSX.Element {
  const { planner, staged } = fight;
  const [situation, selection, figure] = [planner.situation.value, planner.selection.value, figureInPlay(fight)];
  const plan = selection.plan ?? planner.underway.value;
  const choices = situation === null ? [] : listedChoices(situation, selection);
  const isPlanning = plan !== null || choices.length > 0;
  const isTurn = staged.value.battle.turn !== null;

  return (
    <>
      {isRoomy && <Actor fight={fight} />}
      <div class="tales-workings">
        {isTurn && figure !== null && (isRoomy || !isPlanning) && <Tools fight={fight} figure={figure} />}
        {isPlanning && <OrderPreview fight={fight} plan={plan} choices={choices} />}
        {isRoomy && figure !== null && (!isPlanning || !isTurn) && (
          <SheetView sheet={figureSheet(staged.value, figure)} />
        )}
      </div>
      <Commands fight={fight} />
    </>
  );
}

function Commands({ fight: { feed, planner, staged } }: { readonly fight: Fight }): JSX.Element {
  const [situation, selection] = [planner.situation.value, planner.selection.value];
  const isTurn = staged.value.battle.turn !== null;
  const isSpent = situation !== null && !situation.actions.some(isDeed);
  const isAsking = planner.unfinished.value !== null;
  const hasPlanned = selection.plan !== null || selection.tool !== null || selection.square !== null;
  const offersUndo = !hasPlanned && !isAsking && situation !== null && feed.shown.value.view.own?.canUndo === true;

  return (
    <div class="tales-commands" data-subject="commands">
      {isTurn && (
        <Button
          look={isAsking ? 'primary' : ''}
          label={t(isAsking ? 'panels.keepPlaying' : offersUndo ? 'panels.undo' : 'panels.takeBack')}
          aria-disabled={!hasPlanned && !offersUndo && !isAsking}
          data-subject="undo"
          onClick={offersUndo ? () => feed.act({ type: 'undo' }) : planner.takeBack}
        />
      )}
      {!isAsking && (
        <Button
          look="primary tales-confirm"
          label={t('panels.confirm')}
          aria-disabled={selection.plan === null}
          onClick={planner.confirm}
        />
      )}
      {isTurn && (
        <Button
          look={isSpent && selection.plan === null ? 'primary' : ''}
          label={t(isAsking ? 'panels.endAnyway' : 'panels.endTurn')}
          aria-disabled={situation === null}
          data-advised={feed.advice.value?.action.type === 'end-turn'}
          onClick={planner.endTurn}
        />
      )}
    </div>
  );
}
