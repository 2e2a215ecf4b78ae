import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from './words';

interface HeadingProps {
  readonly text: string;
  /** What the browser's tab says, if not the heading. */
  readonly tab?: string;
}

/** A screen's only `h1`. It sets the tab's title, and takes the focus if the previous screen left it nowhere. */
export function Heading({ text, tab = text }: HeadingProps): ComponentChildren {
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    document.title = tab === t('site') ? tab : t('tab', { title: tab });
  }, [tab]);

  useLayoutEffect(() => {
    const first = document.querySelector<HTMLElement>('main [autofocus]') ?? heading.current;
    if (document.activeElement === document.body) first?.focus({ preventScroll: true });
  }, []);

  return (
    <h1 ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}
