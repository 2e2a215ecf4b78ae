import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ChatButton, ChatPanel } from '../chat/chat';
import { Dialog } from '../../ui/dialog';
import { Page } from '../../ui/page';
import { t } from '../words';
import { MenuButton } from './menu';
import type { VisitProps } from '../parts/visit';

interface FrameProps extends VisitProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A table's page between matches, with its chat and menu. */
export function TableFrame({ visit, title, children }: FrameProps): ComponentChildren {
  const [chatting, setChatting] = useState(false);
  const buttons = (
    <>
      <ChatButton visit={visit} onPress={() => setChatting(true)} />
      <MenuButton visit={visit} />
    </>
  );
  return (
    <Page title={title} tab={t('tableName', { code: visit.table.code })} buttons={buttons}>
      {children}
      {chatting && (
        <Dialog title={t('chat.title')} shape="side" onClose={() => setChatting(false)}>
          <ChatPanel visit={visit} />
        </Dialog>
      )}
    </Page>
  );
}
