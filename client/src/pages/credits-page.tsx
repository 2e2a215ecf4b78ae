import type { ComponentChildren } from 'preact';
import { Page } from '../ui/page';
import { t } from './site-words';

const SOURCES = [
  {
    part: 'icons',
    links: [
      ['game-icons.net', 'https://game-icons.net'],
      ['CC BY 3.0', 'https://creativecommons.org/licenses/by/3.0/'],
    ],
  },
  { part: 'fonts', links: [['SIL Open Font License 1.1', 'https://openfontlicense.org']] },
  { part: 'software', links: [] },
] as const;

export function CreditsPage(): ComponentChildren {
  return (
    <Page title={t('credits.title')}>
      <article class="panel prose">
        <h2>{t('credits.games.title')}</h2>
        <p>{t('credits.games.text')}</p>
        <h2>{t('credits.ours.title')}</h2>
        <p>{t('credits.ours.text')}</p>
        {SOURCES.map(({ part, links }) => (
          <div key={part}>
            <h2>{t(`credits.${part}.title`)}</h2>
            <p>{t(`credits.${part}.text`)}</p>
            <div class="row">
              {links.map(([name, href]) => (
                <a key={href} class="button" href={href} rel="noreferrer">
                  {name}
                </a>
              ))}
            </div>
          </div>
        ))}
      </article>
    </Page>
  );
}
