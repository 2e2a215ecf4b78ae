import type { Threat } from '@three-skulls/shared/games/skull-tales/advice/danger';
import { oddsOfContest, strikeContests, type Odds } from '@three-skulls/shared/games/skull-tales/advice/odds';
import { figureOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import { foesBeside } from '@three-skulls/shared/games/skull-tales/rules/movement';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, HotspotGroup, Icon } from '../../../kit/components';
import { formatList } from '../../../kit';
import { ICONS } from '../art/icons';
import { abilityOf } from '../figures';
import type { Fight } from '../fight';
import { destinySetting } from '../planning/destiny-setting';
import { endsTurn, threatsAfter } from '../planning/forecast';
import { outlineOf } from '../planning/marks';
import { isDeed, keyOf, oddsFor, stepsOf, type Offer, type Situation } from '../planning/offers';
import { dangerNote } from '../text/danger';
import { figureName, formatChance } from '../text/naming';
import { actionLabel, chanceLabel, chancesOf, describeDice, offerLabel } from '../text/offers';
import { wordsOf } from '../text/card-words';
import { t } from '../words';

interface OrderPreviewProps {
  readonly fight: Fight;
  readonly plan: Offer | null;
  readonly choices: readonly Offer[];
}

/** What a confirmation would do, with its exact odds, and what else could be chosen in its place. */
export function OrderPreview({ fight, plan, choices }: OrderPreviewProps): JSX.Element {
  const [field, situation] = [fight.shown.value, fight.planner.situation.value];
  const hasOthers = choices.some((choice) => plan === null || keyOf(choice) !== keyOf(plan));
  return (
    <div class="tales-plan">
      <div role="status" aria-label={t('panels.plan')}>
        {plan !== null && <Details field={field} plan={plan} />}
        {plan !== null && situation !== null && <Danger situation={situation} plan={plan} />}
      </div>
      {hasOthers && (
        <div class="tales-choices">
          <HotspotGroup label={t('panels.choices')} subject="choices">
            {choices.map((choice) => {
              const odds = oddsFor(field, choice);
              return (
                <Button
                  key={keyOf(choice)}
                  aria-pressed={plan !== null && keyOf(choice) === keyOf(plan)}
                  onClick={() => fight.planner.pickOffer(choice)}
                >
                  {offerLabel(field, choice)}
                  {odds && <b> {chanceLabel(odds)}</b>}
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
  const isFinal = odds === null && endsTurn(field, plan, destinySetting.value);
  return (
    <div class="tales-details">
      <p>
        <strong>{label}</strong> {isFinal && <em>{t('panels.note.final')} </em>}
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
  const caught = others.map(({ target, success }) =>
    t('panels.note.caught', { name: figureName(field, target ?? action.figure), chance: formatChance(success) }),
  );
  const notes = [
    'ability' in action && wordsOf(abilityOf(field.cards, action.ability)).text,
    caught.length > 0 && t('panels.note.also', { names: formatList(caught) }),
    stepsOf(plan).length > 1 && t('panels.note.twoActions'),
    endsEngaged(field, plan, action.figure) && t('panels.note.engaged'),
  ];
  return notes.filter((note) => note !== false);
}

function endsEngaged(field: Field, plan: Offer, id: number): boolean {
  const [figure, { end, aim }] = [figureOf(field, id), outlineOf(field, plan)];
  return end !== figure.square && aim === null && foesBeside(field, figure, end) > 0;
}

interface DangerProps {
  readonly situation: Situation;
  readonly plan: Offer;
}

/** It takes the longest to work out, so it follows a frame after the plan. Until then the last one holds its place. */
function Danger({ situation, plan }: DangerProps): JSX.Element | null {
  const [found, setFound] = useState<(DangerProps & { readonly threats: Threat[] | null }) | null>(null);
  useEffect(() => setFound({ situation, plan, threats: threatsAfter(situation, plan) }), [situation, plan]);
  if (!found?.threats) return null;
  const { level, sentences } = dangerNote(found.situation.field, found.threats);
  const isStale = found.situation !== situation || found.plan !== plan;
  return (
    <p class="tales-danger" data-level={level} style={{ visibility: isStale ? 'hidden' : undefined }}>
      <Icon glyph={level === 'safe' ? ICONS.defence : ICONS.threat} />
      <span>
        <strong>{sentences[0]}</strong> {sentences.slice(1).join(' ')}
      </span>
    </p>
  );
}
