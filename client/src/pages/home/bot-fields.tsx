import type { BotLevel } from '@three-skulls/shared/engine/bots';
import { range } from '@three-skulls/shared/engine/lists';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameListing } from '../../kit/contract';
import { Choice } from '../../ui/fields';
import { useLoaded } from '../../ui/hooks';
import { useGameInfo } from '../parts/game-info';
import { OFFERED_LEVELS } from '../parts/quick-start';
import { rememberedOptions, rememberOptions, type Rivals } from '../parts/remembered';
import { chosenSetup, withSetup } from '../parts/setups';
import { t } from '../site-words';

interface BotFieldsProps {
  readonly listing: GameListing;
  readonly rivals: Rivals;
  readonly onChange: (rivals: Rivals) => void;
}

/** How a match against bots is to go. Every field is there from the start, so that nothing moves as the set-ups load. */
export function BotFields({ listing, rivals, onChange }: BotFieldsProps): ComponentChildren {
  const [options, setOptions] = useState(() => rememberedOptions(listing.id));
  const { value: pages } = useLoaded(() => listing.loadPages());
  const info = useGameInfo(listing.id);
  const setups = pages?.setups() ?? [];
  const chosen = chosenSetup(setups, options);
  const { min, max } = pages?.seatsFor?.(options) ??
    (pages && info?.seats) ?? { min: rivals.bots + 1, max: rivals.bots + 1 };
  const bots = Math.min(Math.max(rivals.bots, min - 1), max - 1);

  function choose(id: string): void {
    const setup = setups.find((offered) => offered.id === id);
    if (!setup) return;
    rememberOptions(listing.id, withSetup(options, setup));
    setOptions(withSetup(options, setup));
  }

  return (
    <div class="fields bot-fields">
      <Choice
        label={t('start.setup')}
        value={chosen?.id ?? ''}
        choices={[
          ...setups.map(({ id, title }) => ({ value: id, label: title })),
          ...(chosen ? [] : [{ value: '', label: t('start.lastSetup') }]),
        ]}
        onChange={choose}
      />
      <p class="soft">{chosen?.blurb}</p>
      <Choice
        label={t('start.seats')}
        value={bots}
        choices={range(max)
          .slice(min - 1)
          .map((count) => ({ value: count, label: t('start.youAndBots', { count }) }))}
        onChange={(count) => onChange({ ...rivals, bots: count })}
      />
      <Choice<BotLevel>
        label={t('start.level')}
        value={rivals.level}
        choices={OFFERED_LEVELS.map((value) => ({ value, label: t(`level.${value}`) }))}
        onChange={(level) => onChange({ ...rivals, level })}
      />
    </div>
  );
}
