import type { Happening } from '../../connection/table-connection';
import type { GameScreen, TextContext } from '../contract';
import { t } from '../words';

export interface LogLine {
  /** Unique within a match. */
  readonly id: string;
  readonly step: number;
  readonly text: string;
  /** About the table rather than the game, such as a clock that ran out. */
  readonly aside: boolean;
}

/** One step in sentences, led by who answered if it was not the player. */
export function linesOf(screen: Pick<GameScreen, 'describe'>, happening: Happening, context: TextContext): LogLine[] {
  const { step, events } = happening;
  const sentences = [
    { text: whoAnswered(happening, context), aside: true },
    ...events.map((event) => ({ text: screen.describe(event, context), aside: false })),
  ];
  return sentences.flatMap(({ text, aside }, index) => (text ? [{ id: `${step}.${index}`, step, text, aside }] : []));
}

function whoAnswered({ answeredFor }: Happening, { names, seat }: TextContext): string | null {
  if (answeredFor?.by !== 'clock' && answeredFor?.by !== 'stand-in') return null;
  const whose = answeredFor.seat === seat ? 'you' : 'other';
  return t(`playback.${answeredFor.by}.${whose}`, { name: names[answeredFor.seat] ?? '' });
}
