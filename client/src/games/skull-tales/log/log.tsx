import { range } from '@three-skulls/shared/engine/lists';
import { isAttack, netSuccesses, SUCCESS_FACE } from '@three-skulls/shared/games/skull-tales/rules/dice';
import { fieldOf, figureOf, type Field } from '@three-skulls/shared/games/skull-tales/rules/field';
import type { FigureId, Roll } from '@three-skulls/shared/games/skull-tales/state';
import type { SkullTalesTypes } from '@three-skulls/shared/games/skull-tales/types';
import type { ComponentChildren, JSX } from 'preact';
import { seatStyle, type LogProps } from '../../../kit';
import { diePicture, type DieColour } from '../../../kit/art';
import { Icon, Painting } from '../../../kit/components';
import { ICONS } from '../art/icons';
import { FigurePortrait } from '../cards/figure-card';
import { figureName } from '../text/naming';
import { t } from '../words';
import { turnsOf, type LoggedTurn, type Row } from './turns';
import './log.css';

/** Each face and die is a canvas, so older turns are left as sentences. */
const MAX_TURNS_DRAWN = 40;
const HIGHEST_FACE = 6;

/** The log, turn by turn. A screen reader is given the sentence behind each picture. */
export function Log({ lines, context: { options, view } }: LogProps<SkullTalesTypes>): ComponentChildren {
  const field = view.shared.scenario === null ? null : fieldOf(options.pack, view.shared);
  const turns = turnsOf(lines, (id) => view.shared.figures[id]?.seat === null);
  return turns.map((turn, index) => (
    <Turn key={turn.id} field={index < turns.length - MAX_TURNS_DRAWN ? null : field} turn={turn} />
  ));
}

function Turn({ field, turn }: { readonly field: Field | null; readonly turn: LoggedTurn }): JSX.Element {
  const figure = field === null || turn.figure === null ? null : figureOf(field, turn.figure);
  const colour = figure === null || figure.seat === null ? undefined : seatStyle(figure.seat).light;
  return (
    <div class={figure ? 'tales-log-turn acted' : 'tales-log-turn'} style={{ '--gang': colour }}>
      {field && figure && (
        <p class="tales-log-head" aria-hidden="true">
          <FigurePortrait field={field} figure={figure} />
          <strong>{figureName(field, figure.id)}</strong>
        </p>
      )}
      {turn.rows.map((row) => (
        <Line key={row.id} field={field} row={row} />
      ))}
    </div>
  );
}

function Line({ field, row }: { readonly field: Field | null; readonly row: Row }): JSX.Element {
  const type = row.event?.type;
  // The turn's heading and the roll's own row show these already.
  if (field && (type === 'turn-began' || type === 'settled')) return <p class="visually-hidden">{row.text}</p>;
  const picture = field && pictureOf(field, row);
  return (
    <p class={row.aside ? 'soft' : undefined} data-event={type}>
      <span class={picture ? 'visually-hidden' : undefined}>{row.text}</span>
      {picture && (
        <span class="tales-log-picture" aria-hidden="true" title={row.text}>
          {picture}
        </span>
      )}
    </p>
  );
}

function pictureOf(field: Field, { event, roll, text }: Row): JSX.Element | null {
  if (roll !== null) return <DrawnRoll field={field} roll={roll} />;
  if (event?.type !== 'wounded' && event?.type !== 'healed' && event?.type !== 'defeated') return null;
  return (
    <>
      <Face field={field} id={event.figure} />
      <span>{text}</span>
      {event.type !== 'defeated' && (
        <span class="tales-log-hearts">
          {range(event.wounds).map((wound) => (
            <Icon key={wound} glyph={ICONS.health} />
          ))}
        </span>
      )}
    </>
  );
}

function DrawnRoll({ field, roll }: { readonly field: Field; readonly roll: Roll }): JSX.Element {
  const { test, target } = roll;
  const successes = netSuccesses(roll);
  const passed = successes >= roll.need;
  const verdict = isAttack(test)
    ? t('text.stamp.hits', { count: successes })
    : t(passed ? 'text.stamp.passed' : 'text.stamp.failed');
  return (
    <>
      <Icon glyph={ICONS[test === 'climb' ? 'jump' : test]} />
      {target !== null && <Face field={field} id={target} />}
      <span class="tales-log-dice">
        <Dice faces={roll.dice} boost={roll.boost} colour="bone" />
        {roll.against.length > 0 && <Icon glyph={ICONS.defence} />}
        <Dice faces={roll.against} boost={roll.againstBoost} colour="red" />
      </span>
      <b data-passed={passed}>{verdict}</b>
    </>
  );
}

interface DiceProps {
  readonly faces: readonly number[];
  readonly boost: number;
  readonly colour: DieColour;
}

function Dice({ faces, boost, colour }: DiceProps): ComponentChildren {
  return faces.map((face, index) => (
    <Painting
      key={index}
      class={face + boost >= SUCCESS_FACE ? 'tales-log-die' : 'tales-log-die failed'}
      picture={diePicture(Math.min(HIGHEST_FACE, face + boost), colour)}
    />
  ));
}

function Face({ field, id }: { readonly field: Field; readonly id: FigureId }): JSX.Element {
  return <FigurePortrait field={field} figure={figureOf(field, id)} />;
}
