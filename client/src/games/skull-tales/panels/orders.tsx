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
  const { feed, planner, staged } = fight;
  const [situation, selection, figure] = [planner.situation.value, planner.selection.value, figureInPlay(fight)];
  const plan = selection.plan ?? planner.underway.value;
  const choices = situation === null ? [] : listedChoices(situation, selection);
  const isPlanning = plan !== null || choices.length > 0;
  const isTurn = staged.value.battle.turn !== null;
  const isSpent = situation !== null && !situation.actions.some(isDeed);
  const hasPlanned = selection.plan !== null || selection.tool !== null || selection.square !== null;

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
      <div class="tales-commands">
        {isTurn && <Button label={t('panels.takeBack')} aria-disabled={!hasPlanned} onClick={planner.takeBack} />}
        <Button
          look="primary tales-confirm"
          label={t('panels.confirm')}
          aria-disabled={selection.plan === null}
          onClick={planner.confirm}
        />
        {isTurn && (
          <Button
            look={isSpent && selection.plan === null ? 'primary' : ''}
            label={t('panels.endTurn')}
            aria-disabled={situation === null}
            data-advised={feed.advice.value?.action.type === 'end-turn'}
            // The second half of a double click must not end the next Pirate's turn too.
            onClick={({ detail }) => situation !== null && detail < 2 && feed.act({ type: 'end-turn' })}
          />
        )}
      </div>
    </>
  );
}
