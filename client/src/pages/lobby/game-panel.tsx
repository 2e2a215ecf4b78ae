import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameListing } from '../../kit/contract';
import { findListing, listings } from '../../games/registry';
import { describeGame, useGameInfo } from '../parts/game-facts';
import { RulesDialog } from '../parts/rules';
import { Cover } from '../parts/cover';
import { complain } from '../../ui/notices';
import { withRememberedOptions } from '../parts/remembered';
import type { VisitProps } from '../parts/visit';
import { useDraft } from '../../ui/use-draft';
import { useLoaded } from '../../ui/use-loaded';
import { OptionsForm } from './options-form';
import { t } from '../words';

/** What the next match will be. */
export function GamePanel({ visit }: VisitProps): ComponentChildren {
  const { connection, table, isHost } = visit;
  const [chosen, choose] = useDraft(table.plan.game, (game) =>
    withRememberedOptions(game, (options) => connection.choose({ game, options })),
  );
  const listing = findListing(table.plan.game);

  return (
    <section class="panel game-panel" aria-label={t('lobby.game')}>
      <fieldset class="game-choices" disabled={!isHost} aria-label={t('lobby.game')}>
        {listings.map((offered) => (
          <GameChoice
            key={offered.id}
            visit={visit}
            listing={offered}
            isChosen={offered.id === chosen}
            onChoose={() => void choose(offered.id).catch(complain)}
          />
        ))}
      </fieldset>
      {listing && <ChosenGame key={listing.id} visit={visit} listing={listing} />}
    </section>
  );
}

interface GameProps extends VisitProps {
  readonly listing: GameListing;
}

function GameChoice(
  props: GameProps & { readonly isChosen: boolean; readonly onChoose: () => void },
): ComponentChildren {
  const { visit, listing, isChosen, onChoose } = props;
  const { plan } = visit.table;
  const info = useGameInfo(listing.id, visit.connection.status);
  return (
    <label class="game-choice">
      <input type="radio" name="game" checked={isChosen} onChange={onChoose} />
      <Cover listing={listing} />
      <strong>{listing.title()}</strong>
      <span>{info && describeGame(info, plan.game === listing.id ? plan.seats : info.seats).replace(' · ', '\n')}</span>
    </label>
  );
}

function ChosenGame({ visit, listing }: GameProps): ComponentChildren {
  const [reading, setReading] = useState(false);
  const info = useGameInfo(listing.id, visit.connection.status);
  const { value: pages } = useLoaded(() => listing.loadPages());
  // Fetched while people gather, so that the match opens at once.
  useLoaded(() => listing.loadScreen());

  return (
    <>
      <div class="panel-head">
        <h2>{listing.title()}</h2>
        <button type="button" class="button" onClick={() => setReading(true)}>
          {t('rules.read')}
        </button>
      </div>
      <p class="game-blurb soft">{listing.blurb()}</p>
      {info && pages && <OptionsForm visit={visit} info={info} pages={pages} />}
      {reading && (
        <RulesDialog listing={listing} options={visit.table.plan.options} onClose={() => setReading(false)} />
      )}
    </>
  );
}
