import {
  oddsOfContest,
  strikeContests,
  supposing,
  type Odds,
} from '@three-skulls/shared/games/skull-tales/advice/odds';
import { threatOf } from '@three-skulls/shared/games/skull-tales/advice/reach';
import { figureOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { foesBeside } from '@three-skulls/shared/games/skull-tales/rules/movement';
import type { JSX } from 'preact';
import { Button, HotspotGroup } from '../../../kit/components';
import { formatList } from '../../../kit';
import { abilityOf } from '../figures';
import type { Fight } from '../fight';
import { awakeEnemies, outlineOf } from '../planning/marks';
import { isDeed, keyOf, oddsFor, stepsOf, type Offer } from '../planning/offers';
import { figureName, percent } from '../text/naming';
import { actionLabel, chancesOf, describeDice, offerLabel } from '../text/offers';
import { t } from '../words';

interface OrderPreviewProps {
  readonly fight: Fight;
  readonly plan: Offer | null;
  readonly choices: readonly Offer[];
}

/** What a confirmation would do, with its exact odds, and what else could be chosen in its place. */
export function OrderPreview({ fight, plan, choices }: OrderPreviewProps): JSX.Element {
  const field = fight.shown.value;
  const hasOthers = choices.some((choice) => plan === null || keyOf(choice) !== keyOf(plan));
  return (
    <div class="tales-plan">
      <div role="status" aria-label={t('panels.plan')}>
        {plan !== null && <Details field={field} plan={plan} />}
      </div>
      {hasOthers && (
        <div class="tales-choices">
          <HotspotGroup label={t('panels.choices')}>
            {choices.map((choice) => {
              const odds = oddsFor(field, choice);
              return (
                <Button
                  key={keyOf(choice)}
                  aria-pressed={plan !== null && keyOf(choice) === keyOf(plan)}
                  onClick={() => fight.planner.pickOffer(choice)}
                >
                  {offerLabel(field, choice)}
                  {odds && <b> {percent(odds.success)}</b>}
                </Button>
              );
            })}
          </HotspotGroup>
        </div>
      )}
    </div>
  );
}

function Details({ field, plan }: { readonly field: Field; readonly plan: Offer }): JSX.Element {
  const odds = oddsFor(field, plan);
  const label = plan.towards === undefined ? offerLabel(field, plan) : actionLabel(field, plan.action);
  return (
    <div class="tales-details">
      <p>
        <strong>{label}</strong>{' '}
        <span>{[odds && describeDice(odds), ...notesOn(field, plan)].filter(Boolean).join(' ')}</span>
      </p>
      {odds && <Chances odds={odds} />}
    </div>
  );
}

function Chances({ odds }: { readonly odds: Odds }): JSX.Element {
  return (
    <>
      {chancesOf(odds).map(({ chance, of }) => (
        <p key={of} class="tales-chance">
          <b>{chance}</b> {of}{' '}
        </p>
      ))}
    </>
  );
}

function notesOn(field: Field, plan: Offer): string[] {
  const { action } = plan;
  if (action.type === 'heal' || action.type === 'extra-action') return [t('panels.note.destiny')];
  if (!isDeed(action)) return [];
  const others = strikeContests(field, action)
    .slice(1)
    .map((contest) => oddsOfContest(field, contest));
  const caught = others.map(
    ({ target, success }) => `${figureName(field, target ?? action.figure)} (${percent(success)})`,
  );
  const notes = [
    'ability' in action && abilityOf(field.cards, action.ability).text,
    caught.length > 0 && t('panels.note.also', { names: formatList(caught) }),
    stepsOf(plan).length > 1 && t('panels.note.twoActions'),
    dangerAfter(field, plan, action.figure),
  ];
  return notes.filter((note) => note !== false);
}

function dangerAfter(field: Field, plan: Offer, id: number): string | false {
  const [figure, { end, aim }] = [figureOf(field, id), outlineOf(field, plan)];
  if (end === figure.square || aim !== null) return false;
  if (foesBeside(field, figure, end) > 0) return t('panels.note.engaged');
  const there = supposing(field, figure, end);
  const count = awakeEnemies(there).filter((enemy) => threatOf(there, enemy).includes(end)).length;
  return t('panels.note.threats', { count });
}
