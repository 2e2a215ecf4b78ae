import { EMOTES, type ChatLine, type Emote } from '@three-skulls/shared/protocol/table';
import crossbones from 'glyph:skull-crossed-bones';
import bubble from 'glyph:chat-bubble';
import laughing from 'glyph:happy-skull';
import hourglass from 'glyph:hourglass';
import flag from 'glyph:pirate-flag';
import surprised from 'glyph:surprised-skull';
import thumb from 'glyph:thumb-up';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Form } from '../../ui/fields';
import { BarButton, Icon, type ButtonProps } from '../../ui/button';
import { clearNotices, notifyError } from '../../ui/notices';
import { ScrollLog } from '../../ui/scroll-log';
import { RequestButton } from '../../ui/task';
import type { SessionProps } from '../parts/session';
import './chat.css';
import { isChatOpen, isIgnored, isNews, unreadLines, wordsOf } from './notices';
import { TurnLine } from './turn-line';
import { t } from '../words';

const EMOTE_GLYPHS: Readonly<Record<Emote, string>> = {
  ahoy: flag,
  'well-played': thumb,
  laugh: laughing,
  gasp: surprised,
  argh: crossbones,
  hurry: hourglass,
};

type ChatButtonProps = SessionProps & Pick<ButtonProps, 'aria-pressed' | 'onClick'>;

export function ChatButton({ session, ...button }: ChatButtonProps): ComponentChildren {
  return (
    (session.table.settings.chat || session.connection.chat.some(isNews)) && (
      <BarButton glyph={bubble} label={t('chat.title')} badge={unreadLines.value} {...button} />
    )
  );
}

export function ChatPanel({ session }: SessionProps): ComponentChildren {
  const { connection, table, me } = session;
  const lines = connection.chat.filter((line) => isNews(line) || (table.settings.chat && !isIgnored(line.personId)));

  useLayoutEffect(() => {
    isChatOpen.value = true;
    unreadLines.value = 0;
    clearNotices('speech');
    return () => void (isChatOpen.value = false);
  }, []);

  const silence = table.settings.chat ? me?.muted && t('chat.muted') : t('chat.off');
  return (
    <div class="chat">
      <ScrollLog label={t('chat.messages')} live="polite">
        {lines.length === 0 && table.settings.chat && <p class="soft">{t('chat.empty')}</p>}
        {lines.map((line) => (
          <Line key={line.id} line={line} isMine={line.personId === connection.personId} />
        ))}
      </ScrollLog>
      <TurnLine session={session} />
      {silence ? <p class="soft">{silence}</p> : <Composer session={session} />}
    </div>
  );
}

function Line({ line, isMine }: { readonly line: ChatLine; readonly isMine: boolean }): ComponentChildren {
  if (isNews(line)) return <p class="chat-line chat-news">{wordsOf(line)}</p>;
  return (
    <p class={isMine ? 'chat-line mine' : 'chat-line'}>
      <bdi class="chat-name">{line.name}</bdi> {'emote' in line && <Icon glyph={EMOTE_GLYPHS[line.emote]} />}{' '}
      <bdi>{wordsOf(line)}</bdi>
    </p>
  );
}

function Composer({ session: { connection } }: SessionProps): ComponentChildren {
  const [typed, setTyped] = useState('');

  function send(): void {
    if (typed.trim() === '') return;
    setTyped('');
    connection.say(typed).catch((refusal: unknown) => {
      setTyped((since) => typed + since);
      notifyError(refusal);
    });
  }

  return (
    <>
      <div class="emotes" role="group" aria-label={t('chat.emotes')}>
        {EMOTES.map((emote) => (
          <RequestButton
            key={emote}
            glyph={EMOTE_GLYPHS[emote]}
            label={t(`chat.emote.${emote}`)}
            run={() => connection.emote(emote)}
          />
        ))}
      </div>
      <Form class="chat-form" onSubmit={send}>
        <input
          type="text"
          dir="auto"
          aria-label={t('chat.message')}
          placeholder={t('chat.message')}
          autoComplete="off"
          enterKeyHint="send"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="button primary">{t('chat.send')}</button>
      </Form>
    </>
  );
}
