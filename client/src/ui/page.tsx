import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from './words';
import './page.css';
import { LinkButton } from './button';
import { fill, rounded } from './art/brush';
import { brushFor } from './art/picture';
import { paintPlanks } from './art/planks';
import { FittedCanvas } from './painting';
import { LanguagePicker } from './language-picker';

/** Over the planks. A CSS filter would be worked out again for every frame. */
const SHADE = 'rgb(0 0 0 / 28%)';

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
  /** At the far end of the top bar, in place of the choice of language. */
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
        <div class="top-bar-buttons">{buttons ?? <LanguagePicker compact />}</div>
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

/** The planks behind every page. */
export function PageBackground(): ComponentChildren {
  return <FittedCanvas class="deck" maxDensity={1} paint={paintBackground} />;
}

/** Each page has a canvas of its own, and copying the last one's planks is far quicker than painting them. */
let planks: HTMLCanvasElement | undefined;

function paintBackground(canvas: HTMLCanvasElement): void {
  const { width, height } = canvas;
  if (planks?.width !== width || planks.height !== height) {
    planks = Object.assign(document.createElement('canvas'), { width, height });
    const brush = brushFor(planks);
    paintPlanks(brush, planks);
    fill(brush, rounded(0, 0, width, height), SHADE);
  }
  canvas.getContext('2d')?.drawImage(planks, 0, 0);
}
