import type { ComponentChildren } from 'preact';
import { t } from './words';
import { Page } from './page';

interface MessageProps {
  readonly title: string;
  readonly text: string;
  /** Buttons that lead on. */
  readonly children?: ComponentChildren;
}

export function MessagePage({ title, text, children }: MessageProps): ComponentChildren {
  return (
    <Page title={title} narrow>
      <div class="panel stack">
        <p role="alert">{text}</p>
        <div class="row">
          {children}
          <a class="button" href="./">
            {t('toHome')}
          </a>
        </div>
      </div>
    </Page>
  );
}
