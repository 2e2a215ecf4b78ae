import logbook from 'glyph:open-book';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, Icon } from '../../ui/button';
import { ErrorText } from '../../ui/fields';
import { useLoaded } from '../../ui/hooks';
import { errorMessage } from '../../ui/notices';
import { t } from './words';

interface FetchedProps<Value> {
  readonly load: () => Promise<Value>;
  /** When this changes it loads again. The last answer stays meanwhile, so that the focus keeps its place. */
  readonly about: string;
  readonly children: (value: Value) => ComponentChildren;
}

/** Shows what the server answers, or why it did not. */
export function Fetched<Value>({ load, about, children }: FetchedProps<Value>): ComponentChildren {
  const [attempt, setAttempt] = useState(0);
  const { value, error } = useLoaded(load, `${about}/${attempt}`);
  const last = useRef(value);
  last.current = value ?? last.current;

  if (error !== undefined) {
    return (
      <div class="panel stack records-blank">
        <ErrorText text={errorMessage(error)} />
        <Button label={t('standings.retry')} onClick={() => setAttempt(attempt + 1)} />
      </div>
    );
  }
  if (last.current === undefined) {
    return (
      <p class="panel soft" role="status">
        {t('standings.loading')}
      </p>
    );
  }
  return children(last.current);
}

export function NoMatches(): ComponentChildren {
  return (
    <section class="panel stack records-blank">
      <Icon glyph={logbook} />
      <h2>{t('standings.empty.title')}</h2>
      <p class="soft">{t('standings.empty.text')}</p>
    </section>
  );
}
