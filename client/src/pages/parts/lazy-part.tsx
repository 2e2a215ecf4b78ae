import type { ComponentChildren } from 'preact';
import { ErrorText } from '../../ui/fields';
import { useLoaded } from '../../ui/hooks';
import { t } from '../words';

interface LazyPartProps<Value> {
  readonly load: () => Promise<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

/** Part of a page, whose code is fetched when it is first shown. If that fails, the rest of the page goes on. */
export function LazyPart<Value>({ load, children }: LazyPartProps<Value>): ComponentChildren {
  const { value, error } = useLoaded(load);
  if (error !== undefined) return <ErrorText text={t('ui.fault.loading')} />;
  return value === undefined ? <p role="status">{t('ui.loading')}</p> : children(value);
}
