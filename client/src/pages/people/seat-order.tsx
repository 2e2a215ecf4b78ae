import { fastRandom, shuffle } from '@three-skulls/shared/engine/random';
import type { PersonInfo } from '@three-skulls/shared/protocol/table';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button';
import { useDraft } from '../../ui/hooks';
import { notifyError } from '../../ui/notices';
import { Name } from '../../ui/name';
import { Portrait } from '../../ui/portrait';
import type { SessionProps } from '../parts/session';
import { formatSeries } from '../../ui/text/format';
import { shownName } from '../../ui/text/names';
import { t } from '../words';

const ARROWS = { earlier: 'M5 15l7-7 7 7', later: 'M5 9l7 7 7-7' } as const;
const STEPS = { earlier: -1, later: 1 } as const;

/** The host moves each player up or down, or shuffles them all. */
export function SeatOrder({ session: { connection, table } }: SessionProps): ComponentChildren {
  const [seated, send] = useDraft<readonly PersonInfo[]>(
    table.people.filter((person) => person.seated),
    (order) => connection.setSeatOrder(order.map(({ id }) => id)),
  );
  const reorder = (order: readonly PersonInfo[]): void => void send(order).catch(notifyError);

  // A row that is moved in the page loses the focus.
  const pressed = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = null;
  });

  function move(person: PersonInfo, seat: number, button: HTMLElement): void {
    if (!seated[seat]) return;
    const others = seated.filter((other) => other !== person);
    pressed.current = button;
    reorder([...others.slice(0, seat), person, ...others.slice(seat)]);
  }

  return (
    <>
      <ol class="plain-list people" aria-label={t('people.order.title')}>
        {seated.map((person, seat) => (
          <li key={person.id} class="person">
            <Portrait look={person.look} seat={seat} />
            <div class="person-words">
              <span class="person-name">
                <Name name={shownName(person)} />
              </span>
              <span class="person-tags">{t('people.order.seat', { number: seat + 1 })}</span>
            </div>
            {(['earlier', 'later'] as const).map((way) => (
              <Button
                key={way}
                look="seat-arrow"
                data-repeatable
                aria-label={t(`people.order.${way}`, { name: shownName(person) })}
                aria-disabled={!seated[seat + STEPS[way]]}
                onClick={(event) => move(person, seat + STEPS[way], event.currentTarget)}
              >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d={ARROWS[way]} />
                </svg>
              </Button>
            ))}
          </li>
        ))}
      </ol>
      <p class="visually-hidden" role="status">
        {formatSeries(seated.map(shownName))}
      </p>
      <Button
        look="shuffle-seats"
        label={t('people.order.shuffle')}
        onClick={() => reorder(shuffle(seated, fastRandom(Date.now())))}
      />
    </>
  );
}
