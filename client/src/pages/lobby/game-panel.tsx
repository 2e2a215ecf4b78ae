import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import type { GameListing } from '../../kit/contract';
import { findListing, listings } from '../../games/registry';
import { describeGame, useGameInfo, widestSeats } from '../parts/game-info';
import { RulesDialog } from '../parts/rules';
import { Cover } from '../parts/cover';
import { notifyError } from '../../ui/notices';
import { withRememberedOptions } from '../parts/remembered';
import type { SessionProps } from '../parts/session';
import { useDraft, useLoaded } from '../../ui/hooks';
import { PaceFields } from '../slow/pace-fields';
import { OptionsForm } from './options-form';
import { t } from '../words';

/** The options that each game last had at each table. Unlike the remembered ones, they include a loaded pack. */
const setAside = new Map<string, unknown>();

/** What the next match will be. */
export function GamePanel({ session }: SessionProps): ComponentChildren {
  const { connection, table, isHost } = session;
  const [chosen, choose] = useDraft(table.plan.game, (game) =>
    withRememberedOptions(game, (options) =>
      connection.choose({ game, options: setAside.get(`${table.code}/${game}`) ?? options }),
    ),
  );
  useLayoutEffect(() => void setAside.set(`${table.code}/${table.plan.game}`, table.plan.options), [table.plan]);
  const listing = findListing(table.plan.game);

  return (
    <section class="panel game-panel" aria-label={t('lobby.game')}>
      <fieldset class="game-choices" disabled={!isHost} aria-label={t('lobby.game')}>
        {listings.map((offered) => (
          <GameChoice
            key={offered.id}
            session={session}
            listing={offered}
            isChosen={offered.id === chosen}
            onChoose={() => void choose(offered.id).catch(notifyError)}
          />
        ))}
      </fieldset>
      <PaceFields session={session} />
      {listing && <ChosenGame key={listing.id} session={session} listing={listing} />}
    </section>
  );
}

interface GameProps extends SessionProps {
  readonly listing: GameListing;
}

function GameChoice(
  props: GameProps & { readonly isChosen: boolean; readonly onChoose: () => void },
): ComponentChildren {
  const { session, listing, isChosen, onChoose } = props;
  const { plan } = session.table;
  const info = useGameInfo(listing.id, session.connection.status);
  return (
    <label class="game-choice">
      <input type="radio" name="game" checked={isChosen} onChange={onChoose} />
      <Cover listing={listing} />
      <strong>{listing.title()}</strong>
      <span>
        {info && describeGame(info, plan.game === listing.id ? plan.seats : widestSeats(info, listing)).join('\n')}
      </span>
    </label>
  );
}

function ChosenGame({ session, listing }: GameProps): ComponentChildren {
  const [reading, setReading] = useState(false);
  const info = useGameInfo(listing.id, session.connection.status);
  const { value: pages } = useLoaded(() => listing.loadPages());
  // Fetched while people gather, so that the match opens at once, but only after what the lobby itself shows.
  useLoaded(async () => pages && listing.loadScreen(), String(pages !== undefined));

  return (
    <>
      <div class="panel-head">
        <h2>{listing.title()}</h2>
        <Button label={t('rules.read')} onClick={() => setReading(true)} />
      </div>
      <p class="game-blurb soft">{listing.blurb()}</p>
      {info && pages && <OptionsForm session={session} info={info} pages={pages} />}
      {reading && (
        <RulesDialog listing={listing} options={session.table.plan.options} onClose={() => setReading(false)} />
      )}
    </>
  );
}
