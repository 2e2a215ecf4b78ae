import type { Seat } from '@three-skulls/shared/engine/game';
import { seedFromText } from '@three-skulls/shared/engine/seed';
import type { Replay } from '@three-skulls/shared/engine/verification';
import lens from 'glyph:magnifying-glass';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { textContextOf } from '../../../kit/naming';
import { BarButton, Button } from '../../../ui/button';
import { useBackToClose } from '../../../ui/hooks';
import { Hint, HintButton } from '../../match/hint/hint';
import { MatchFrame } from '../../match/match-frame';
import { FloatingCard } from '../../match/floating-card';
import type { LoadedGame } from '../../parts/game-info';
import { describeWinners } from '../../results/verdict';
import { wait } from '../use-replay-player';
import { createPracticeFeed } from './practice-feed';
import { startSearcher } from './searcher';
import { t } from './words';

const SEED_RANGE = 2 ** 31;

interface PracticeProps extends LoadedGame {
  readonly replay: Replay;
  readonly step: number;
  readonly seat: Seat;
  readonly onClose: () => void;
}

/** "Play on from here": the table, with bots in every other seat. The server never hears of it. */
export function Practice({ listing, screen, replay, step, seat, onClose }: PracticeProps): ComponentChildren {
  const [attempt, setAttempt] = useState(0);
  // Each attempt has a worker of its own, since the last one may have failed, and the review's may be busy.
  const searcher = useMemo(() => startSearcher(replay), [attempt]);
  useEffect(() => () => searcher.stop(), [searcher]);
  const feed = useMemo(
    () =>
      createPracticeFeed({
        ...{ replay, step, seat, screen, wait },
        seed: seedFromText(String(anySeed())),
        choose: (level, question) => searcher.ask((ask) => ask.choose(level, question, anySeed())),
        hint: (question) => searcher.ask((ask) => ask.hint(question, anySeed())),
      }),
    [searcher],
  );
  useEffect(() => () => feed.stop(), [feed]);
  useBackToClose(onClose);

  const { result } = feed.shown.value;
  const news = result ? describeWinners(result, textContextOf(feed)) : feed.failed.value && t('practice.failed');
  return (
    <MatchFrame
      {...{ listing, screen, feed }}
      log={feed.log}
      subtitle={t('practice.subtitle')}
      buttons={
        <>
          <HintButton feed={feed} />
          <BarButton glyph={lens} label={t('practice.back')} onClick={onClose} />
        </>
      }
    >
      {news && (
        <FloatingCard tone="news" text={news}>
          <Button look="primary" label={t('practice.again')} onClick={() => setAttempt(attempt + 1)} />
        </FloatingCard>
      )}
      <Hint screen={screen} feed={feed} />
    </MatchFrame>
  );
}

function anySeed(): number {
  return Math.floor(Math.random() * SEED_RANGE);
}
