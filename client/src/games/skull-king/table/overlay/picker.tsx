import type { ComponentChildren } from 'preact';
import type { Box } from '../../../../kit';
import { HotspotGroup, Placed } from '../../../../kit/components';
import { SeatMark } from '../../scores/seat-mark';
import { subjectOf } from '../../text/naming';
import { optionOf, optionsOffered } from '../moves';
import { askedFor, pickedOption, type Situation } from '../situation';
import { t } from '../../words';

interface PickerProps {
  readonly situation: Situation;
  readonly box: Box;
  readonly onPick: (option: number) => void;
}

/** The choices for a bid or for a Pirate's ability. Picking one sends nothing until it is confirmed. */
export function Picker({ situation, box, onPick }: PickerProps): ComponentChildren {
  const asked = askedFor(situation);
  if (asked === null || asked === 'play' || asked === 'discard') return null;
  const question = t(`table.question.${asked}`);
  const advised = situation.advised && optionOf(situation.advised);
  const isOfSeats = asked === 'choose-leader';
  return (
    <Placed box={box} class="king-centred">
      <div class="panel king-picker">
        <h2>{question}</h2>
        <HotspotGroup label={question}>
          {optionsOffered(situation).map((option) => (
            <button
              key={option}
              type="button"
              class={isOfSeats ? 'button' : 'king-coin'}
              aria-pressed={option === pickedOption(situation)}
              data-advised={option === advised}
              onClick={() => onPick(option)}
            >
              {isOfSeats && <SeatMark seat={option} />}
              <bdi>{isOfSeats ? subjectOf(option, situation) : option}</bdi>
            </button>
          ))}
        </HotspotGroup>
      </div>
    </Placed>
  );
}
