import { isRefusal } from '@three-skulls/shared/protocol/errors';
import { useEffect, useRef, useState } from 'preact/hooks';
import { callApi } from '../../connection/api';
import { siteUrl } from '../../ui/browser/navigation';
import { pageHidden } from '../../ui/browser/visibility';

/**
 * The latest answer at `path`, asked for again and again while the page is in sight. `null` until the first.
 * With `isKnown`, the caller has just had an answer, so the first request waits its turn.
 */
export function usePolled<Answer>(path: string, everyMs: number, { isKnown = false } = {}): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const isFresh = useRef(isKnown);
  const hidden = pageHidden.value;

  useEffect(() => {
    const canWait = isFresh.current;
    isFresh.current = false;
    if (hidden) return undefined;
    const timer = setInterval(refresh, everyMs);
    function refresh(): void {
      callApi<Answer>(siteUrl, path).then(setAnswer, (error: unknown) => {
        // The last answer stands. Asking on after a deleted table would use up this network's wrong codes.
        if (isRefusal(error, 'unknown-table')) clearInterval(timer);
      });
    }
    if (!canWait) refresh();
    return () => clearInterval(timer);
  }, [path, hidden]);

  return answer;
}
