import type { Seat } from '@three-skulls/shared/engine/game';
import type { Berth, Skullywugs } from '@three-skulls/shared/games/skullywugs/types';
import type { JSX } from 'preact';
import { nameOf, type TextContext } from '../../../kit';
import { drawPicture, type Picture } from '../../../kit/art';
import { Name, Painting } from '../../../kit/components';
import { homeIslet } from '../art/islet';
import { CHEST, shipToken } from '../art/tokens';
import { titleOf } from '../cards/phrases';
import { abreast, chestOn } from '../art/berth';
import { range } from '@three-skulls/shared/engine/lists';
import { t } from '../words';
import './summary.css';

const SIZE = { width: 270, height: 130 };

function berthPicture({ ship, chests }: Berth, seat: Seat): Picture {
  const places = abreast({ x: SIZE.width / 2, y: SIZE.height * 0.46 }, SIZE.width * 0.39, false);
  const islet = ship === null ? { ...places.islet, x: SIZE.width / 2 } : places.islet;
  return {
    ...SIZE,
    id: `skullywugs/berth/${seat}/${ship}/${chests}`,
    paint(brush) {
      drawPicture(brush, homeIslet(seat), islet);
      for (const index of range(chests)) drawPicture(brush, CHEST, chestOn(islet, index));
      if (ship !== null) drawPicture(brush, shipToken(ship, seat, false), places.ship);
    },
  };
}

/** Every berth as the match left it. */
export function Summary(context: TextContext<Skullywugs>): JSX.Element {
  const { seats, turn } = context.view.shared;
  return (
    <section class="stack">
      <h2>{t('summary.title')}</h2>
      <ul class="plain-list wugs-haul">
        {seats.map((berth, seat) => (
          <li key={seat}>
            <Painting picture={berthPicture(berth, seat)} />
            <Name name={nameOf(seat, context)} />
            <span class="soft">
              {t('summary.chests', { count: berth.chests })} ·{' '}
              {berth.ship === null ? t('summary.noShip') : titleOf(berth.ship)}
            </span>
          </li>
        ))}
      </ul>
      <p class="soft">{t('summary.turns', { count: turn })}</p>
    </section>
  );
}
