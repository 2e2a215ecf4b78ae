import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { Button } from './button';
import { reloadWhenReachable } from './browser/missing-code';
import { useLoaded } from './hooks';
import { t } from './words';
import { MessagePage } from './page';

interface LazyProps<Value> {
  readonly load: () => Promise<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

/** A whole page whose code is fetched when it is first wanted. */
export function Lazy<Value>({ load, children }: LazyProps<Value>): ComponentChildren {
  // There is nothing worth painting first.
  const { value, error } = useLoaded(load, '', useLayoutEffect);
  if (error) return <MissingPage />;
  return value === undefined ? <Waiting /> : children(value);
}

/** Shown when a page's code fails to download. It reloads once the server can be reached. */
export function MissingPage(): ComponentChildren {
  useEffect(() => {
    const leaving = new AbortController();
    void reloadWhenReachable(leaving.signal);
    return () => leaving.abort();
  }, []);
  return <ReloadPage text={t('fault.missing')} />;
}

/** Shows a reload button when a page throws, instead of a blank screen. */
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

/** Stands in for a table while a page from before an upgrade reloads itself. */
export function OutdatedPage(): ComponentChildren {
  return <ReloadPage title={t('outdated.title')} text={t('outdated.text')} />;
}

function ReloadPage({ title = t('fault.title'), text }: Readonly<{ title?: string; text: string }>): ComponentChildren {
  return (
    <MessagePage title={title} text={text}>
      <Button look="primary" label={t('fault.reload')} onClick={() => location.reload()} />
    </MessagePage>
  );
}
