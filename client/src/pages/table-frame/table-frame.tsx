import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ChatButton, ChatPanel } from '../chat/chat';
import { TableBanners } from '../people/banners';
import { Dialog } from '../../ui/dialog';
import { Page } from '../../ui/page';
import { t } from '../words';
import { MenuButton } from './menu-button';
import type { SessionProps } from '../parts/session';

interface FrameProps extends SessionProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A table's page between matches, with its chat and menu. */
export function TableFrame({ session, title, children }: FrameProps): ComponentChildren {
  const [chatting, setChatting] = useState(false);
  const buttons = (
    <>
      <ChatButton session={session} onClick={() => setChatting(true)} />
      <MenuButton session={session} />
    </>
  );
  return (
    <Page
      title={title}
      tab={session.table.settings.title || t('tableName', { code: session.table.code })}
      buttons={buttons}
    >
      <TableBanners session={session} />
      {children}
      {chatting && (
        <Dialog title={t('chat.title')} shape="side" onClose={() => setChatting(false)}>
          <ChatPanel session={session} />
        </Dialog>
      )}
    </Page>
  );
}
