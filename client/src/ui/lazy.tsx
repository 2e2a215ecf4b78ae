import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { reloadWhenReachable } from './browser/missing-code';
import { useLoaded } from './use-loaded';
import { t } from './words';
import { MessagePage } from './message-page';

interface LazyProps<Value> {
  readonly load: () => Promise<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

/** A whole page whose code is fetched when it is first wanted. */
export function Lazy<Value>({ load, children }: LazyProps<Value>): ComponentChildren {
  const { value, error } = useLoaded(load);
  if (error) return <MissingPage />;
  return value === undefined ? <Waiting /> : children(value);
}

/** Stands in for a page whose code did not arrive, until it can be had. */
export function MissingPage(): ComponentChildren {
  useEffect(() => {
    const leaving = new AbortController();
    void reloadWhenReachable(leaving.signal);
    return () => leaving.abort();
  }, []);
  return <ReloadPage text={t('fault.missing')} />;
}

/** Offers a way on when a page throws, where there would be a blank screen. */
export function ErrorBoundary({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const boundary = useErrorBoundary((fault) => console.error(fault));
  return boundary[0] ? <ReloadPage text={t('fault.text')} /> : children;
}

export function Waiting({ text = t('loading') }: { readonly text?: string }): ComponentChildren {
  return (
    <main class="waiting">
      <div class="waiting-wheel" />
      <div role="status">
        <h1>{text}</h1>
      </div>
    </main>
  );
}

function ReloadPage({ text }: { readonly text: string }): ComponentChildren {
  return (
    <MessagePage title={t('fault.title')} text={text}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t('fault.reload')}
      </button>
    </MessagePage>
  );
}
