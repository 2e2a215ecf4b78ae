import scroll from 'glyph:scroll-quill';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameScreen } from '../../kit/contract';
import type { LiveFeed } from '../../kit/playback/live-feed';
import type { LogLine } from '../../kit/playback/log';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useLoaded } from '../../ui/hooks';
import { LogView } from '../match/log-view';
import { language } from '../../ui/text/catalogue';
import { t } from '../words';

interface LogProps {
  readonly matchId: string;
  readonly screen: GameScreen;
  readonly feed: LiveFeed;
}

export function LogButton(props: LogProps): ComponentChildren {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button glyph={scroll} label={t('match.log')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('match.log')} shape="side" onClose={() => setOpen(false)}>
          <WholeLog {...props} />
        </Dialog>
      )}
    </>
  );
}

/** The live log holds only what this page has seen, so it is shown just until the match's record has come. */
function WholeLog(props: LogProps): ComponentChildren {
  const { value: lines } = useLoaded(() => readLog(props), language.value);
  return <LogView lines={lines ?? props.feed.log.value} />;
}

async function readLog({ matchId, screen, feed }: LogProps): Promise<readonly LogLine[] | null> {
  const [{ readMatch }, { narrate }] = await Promise.all([
    import('../records/verification'),
    import('../records/timeline'),
  ]);
  const verification = await readMatch(matchId);
  return verification.ok ? narrate(verification, screen, feed.seat) : null;
}
