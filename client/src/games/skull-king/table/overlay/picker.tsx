import type { ComponentChildren } from 'preact';
import type { Box } from '../../../../kit';
import { HotspotGroup, Placed } from '../../../../kit/components';
import { SeatMark } from '../../scores/seat-mark';
import { subjectOf } from '../../text/naming';
import { optionOf, optionsOffered } from '../moves';
import { askedFor, pickedOption, type ScreenState } from '../screen-state';
import { t } from '../../words';

interface PickerProps {
  readonly state: ScreenState;
  readonly box: Box;
  readonly onPick: (option: number) => void;
}

/** The choices for a bid or for a Pirate's ability. Picking one sends nothing until it is confirmed. */
export function Picker({ state, box, onPick }: PickerProps): ComponentChildren {
  const asked = askedFor(state);
  if (asked === null || asked === 'play' || asked === 'discard') return null;
  const question = t(`table.question.${asked}`);
  const advised = state.advised && optionOf(state.advised);
  const isOfSeats = asked === 'choose-leader';
  return (
    <Placed box={box} class="king-centred">
      <div class="panel king-picker">
        <h2>{question}</h2>
        <HotspotGroup label={question}>
          {optionsOffered(state).map((option) => (
            <button
              key={option}
              type="button"
              class={isOfSeats ? 'button' : 'king-coin'}
              aria-pressed={option === pickedOption(state)}
              data-advised={option === advised}
              onClick={() => onPick(option)}
            >
              {isOfSeats && <SeatMark seat={option} />}
              <bdi>{isOfSeats ? subjectOf(option, state) : option}</bdi>
            </button>
          ))}
        </HotspotGroup>
      </div>
    </Placed>
  );
}
