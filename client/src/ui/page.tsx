import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from './words';
import { PageBackground } from './page-background';
import { Heading } from './heading';
import './page.css';
import { LinkButton } from './button';

/** A link, relative to the site. */
export interface Link {
  readonly href: string;
  readonly label: string;
}

interface PageProps {
  readonly title: string;
  /** What the browser's tab says, if not the title. */
  readonly tab?: string;
  readonly back?: Link;
  readonly narrow?: boolean;
  /** At the far end of the top bar. */
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of every screen but the home page and a match. */
export function Page({ title, tab, back, narrow, buttons, children }: PageProps): ComponentChildren {
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <>
      <PageBackground />
      <header class="top-bar">
        <BackLink {...(back ?? { href: './', label: t('homeLink') })} />
        <Heading text={title} tab={tab} />
        <div class="top-bar-buttons">{buttons}</div>
      </header>
      <main class={narrow ? 'page narrow' : 'page'}>{children}</main>
    </>
  );
}

export function BackLink({ href, label }: Link): ComponentChildren {
  return (
    <a class="button quiet top-bar-back" href={href}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M15 4l-8 8 8 8" />
      </svg>
      <span>{label}</span>
    </a>
  );
}

interface MessageProps {
  readonly title: string;
  readonly text: string;
  /** Buttons, shown before the link to the home page. */
  readonly children?: ComponentChildren;
}

export function MessagePage({ title, text, children }: MessageProps): ComponentChildren {
  return (
    <Page title={title} narrow>
      <div class="panel stack">
        <p role="alert">{text}</p>
        <div class="row">
          {children}
          <LinkButton label={t('toHome')} href="./" />
        </div>
      </div>
    </Page>
  );
}
