import type { ComponentChildren } from 'preact';
import { boxOfCard, type Box } from '../../../../kit';
import { HotspotGroup, Placed } from '../../../../kit/components';
import { captionOf } from '../../text/naming';
import type { OverlayProps } from '../controls';
import { pickerFit } from '../layout/picker-fit';
import type { Place } from '../layout/regions';
import { asksForSeat, optionOf, optionsOffered, pickerCoversTrick } from '../moves';
import { askedFor, pickedOption } from '../screen-state';
import { t } from '../../words';

/**
 * The choices for a bid or for a Pirate's ability. It keeps between the seats, whose bids and tricks the answer depends
 * on, and a seat is chosen by its own plate. Picking sends nothing until it is confirmed.
 */
export function Picker({ state, layout, controls }: OverlayProps): ComponentChildren {
  const asked = askedFor(state);
  if (asked === null || asked === 'play' || asked === 'discard') return null;
  const question = t(`table.question.${asked}`);
  const [options, picked] = [optionsOffered(state), pickedOption(state)];
  const advised = state.advised && optionOf(state.advised);
  const isOfSeats = asksForSeat(state);
  const propsFor = (option: number) => ({
    'aria-pressed': option === picked,
    'data-advised': option === advised,
    'data-subject': `option-${option}`,
    onClick: () => controls.pickOption(option),
  });
  return (
    <>
      {pickerCoversTrick(state) && (
        <Placed box={layout.middle} class="king-centred">
          <div
            class="panel king-picker"
            data-fit={pickerFit(layout.middle, isOfSeats ? 0 : options.length)}
            data-subject="bids"
          >
            <h2>{question}</h2>
            {!isOfSeats && (
              <HotspotGroup label={question}>
                {options.map((option) => (
                  <button key={option} type="button" class="king-coin" {...propsFor(option)}>
                    {option}
                  </button>
                ))}
              </HotspotGroup>
            )}
          </div>
        </Placed>
      )}
      {isOfSeats && (
        <HotspotGroup label={question}>
          {options.map((seat) => (
            <Placed key={seat} box={targetOf(layout.placeOf(seat), asked === 'plank')}>
              <button type="button" class="king-seat-choice" aria-label={captionOf(seat, state)} {...propsFor(seat)} />
            </Placed>
          ))}
        </HotspotGroup>
      )}
    </>
  );
}

const MIN_TARGET = 44;

/** A seat is chosen by its plate, or for the Plank by its Pirate. Either is widened to fit a finger. */
function targetOf({ plate, slot }: Place, byCard: boolean): Box {
  const box = byCard ? boxOfCard(slot) : plate;
  return { ...box, width: Math.max(box.width, MIN_TARGET), height: Math.max(box.height, MIN_TARGET) };
}
