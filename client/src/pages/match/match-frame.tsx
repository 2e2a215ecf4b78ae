import type { ReadonlySignal } from '@preact/signals';
import book from 'glyph:open-book';
import scroll from 'glyph:scroll-quill';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { LoadedGame } from '../parts/game-info';
import type { MatchFeed } from '../../kit/contract';
import type { LogLine } from '../../kit/playback/log';
import { RulesDialog } from '../parts/rules';
import { BackLink, Heading, type Link } from '../../ui/page';
import { BarButton } from '../../ui/button';
import { Drawer } from './drawer';
import { NoticeBoard } from './notice-board';
import { Announcer, GameLog } from './log-view';
import './match.css';
import { language } from '../../ui/text/catalogue';
import { t } from '../words';

interface FrameProps extends LoadedGame {
  readonly feed: MatchFeed;
  readonly log: ReadonlySignal<readonly LogLine[]>;
  readonly onLogOpen?: () => void;
  readonly subtitle: string;
  /** What the browser's tab says, if not the game's title. */
  readonly tab?: string;
  readonly back?: Link;
  /** In the top bar, after Rules and Log. */
  readonly buttons?: ComponentChildren;
  /** Another `Drawer`, which shares the log's side of the table. */
  readonly drawer?: ComponentChildren;
  readonly footer?: ComponentChildren;
  /** Tips are being given, so the notice board needs room for them. */
  readonly teaching?: boolean;
  /** A card that the notice board shows when it has nothing else to say. */
  readonly resting?: ComponentChildren;
  /** Cards for the notice board, most pressing first. */
  readonly children?: ComponentChildren;
}

/** Everything round a game's table, in a live match and in a replay. It fills the window. */
export function MatchFrame(props: FrameProps): ComponentChildren {
  const {
    listing,
    screen,
    feed,
    log,
    subtitle,
    tab,
    back,
    buttons,
    drawer,
    footer,
    teaching = false,
    children,
  } = props;
  const [reading, setReading] = useState(false);
  const [logOpen, setLogOpen] = useState(false);
  useEffect(() => (logOpen ? props.onLogOpen?.() : undefined), [logOpen]);
  const promptId = feed.prompt.value?.id;
  // Memoised, because the table subscribes to the feed and need not render again when this frame does.
  // Its canvas has words painted on it, so another language means a new table.
  const table = useMemo(() => <screen.Table key={Symbol()} feed={feed} />, [feed, language.value]);

  return (
    <div class="match-frame">
      <header class="top-bar">
        {back && <BackLink {...back} />}
        <div class="match-titles">
          <Heading text={listing.title()} tab={tab} />
          <p>{subtitle}</p>
        </div>
        <div class="top-bar-buttons">
          <BarButton glyph={book} label={t('rules.button')} onClick={() => setReading(true)} />
          <BarButton
            glyph={scroll}
            label={t('match.log')}
            aria-pressed={logOpen}
            onClick={() => setLogOpen(!logOpen)}
          />
          {buttons}
        </div>
        <NoticeBoard log={log} roomy={teaching} resting={props.resting}>
          {children}
        </NoticeBoard>
      </header>
      <main class="match" data-step={feed.shown.value.step} data-prompt={promptId} data-context={promptId}>
        {table}
        <Announcer log={log} />
      </main>
      <div class="match-drawers">
        {logOpen && (
          <Drawer title={t('match.log')} onClose={() => setLogOpen(false)}>
            <GameLog {...{ log, screen, feed }} />
          </Drawer>
        )}
        {drawer}
      </div>
      {footer && <footer class="match-footer">{footer}</footer>}
      {reading && (
        <RulesDialog
          listing={listing}
          options={feed.options}
          rulesVersion={feed.rulesVersion}
          onClose={() => setReading(false)}
        />
      )}
    </div>
  );
}
