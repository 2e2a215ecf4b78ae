import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/button';
import { Page } from '../../ui/page';
import { Portrait } from '../../ui/portrait';
import { rememberTable } from '../parts/known-tables';
import { enterAs } from '../parts/tab-guest';
import { t } from '../words';
import type { LinkClash } from './entry';

interface ChoiceProps {
  readonly code: string;
  readonly clash: LinkClash;
}

/** One person's private link has been opened in a browser that remembers another. */
export function LinkChoice({ code, clash: { token, linked, kept } }: ChoiceProps): ComponentChildren {
  const names = { name: linked.name, keeper: kept.name };

  function keep(): void {
    rememberTable({ code, token, name: linked.name, game: '', owner: false });
    enterAs(code, null);
  }

  return (
    <Page title={t('table.clash.title')} narrow>
      <div class="panel stack person-page">
        <div class="row centred">
          <Portrait look={linked.look} />
          <Portrait look={kept.look} />
        </div>
        <p>{t('table.clash.text', names)}</p>
        <Button look="primary large" label={t('table.clash.now', names)} onClick={() => enterAs(code, { token })} />
        <p class="soft">{t('table.clash.nowHelp', names)}</p>
        <Button label={t('table.clash.forGood', names)} onClick={keep} />
        <p class="soft">{t('table.clash.forGoodHelp', names)}</p>
        <Button look="quiet" label={t('table.clash.stay', names)} onClick={() => enterAs(code, null)} />
      </div>
    </Page>
  );
}
