import { isRefusal } from '@three-skulls/shared/protocol/errors';
import { useEffect, useState } from 'preact/hooks';
import { callApi } from '../../connection/api';
import { siteUrl } from '../../ui/browser/navigation';
import { pageHidden } from '../../ui/browser/visibility';

/** The latest answer at `path`, asked for again and again while the page is in sight. `null` until the first. */
export function usePolled<Answer>(path: string, everyMs: number): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const hidden = pageHidden.value;

  useEffect(() => {
    if (hidden) return undefined;
    const timer = setInterval(refresh, everyMs);
    function refresh(): void {
      callApi<Answer>(siteUrl, path).then(setAnswer, (error: unknown) => {
        // The last answer stands. Asking on after a deleted table would use up this network's wrong codes.
        if (isRefusal(error, 'unknown-table')) clearInterval(timer);
      });
    }
    refresh();
    return () => clearInterval(timer);
  }, [path, hidden]);

  return answer;
}
