import type { StandingAnswers } from '@three-skulls/shared/protocol/people';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { findListing } from '../../games/registry';
import type { GamePages } from '../../kit/contract';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Choice, Switch } from '../../ui/fields';
import { useDraft } from '../../ui/hooks';
import { notifyError } from '../../ui/notices';
import { loadGames } from '../parts/game-info';
import { LazyPart } from '../parts/lazy-part';
import type { SessionProps } from '../parts/session';
import type { GameInfo } from '@three-skulls/shared/protocol/http';
import './slow.css';
import { t } from './words';

interface Questions {
  readonly questions: GameInfo['standingQuestions'];
  readonly pages: GamePages | undefined;
}

export function StandingAnswersButton({ session }: SessionProps): ComponentChildren {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="standing-answers-button" label={t('answers.title')} onClick={() => setOpen(true)} />
      {open && <StandingAnswersDialog session={session} onClose={() => setOpen(false)} />}
    </>
  );
}

export function StandingAnswersDialog({
  session,
  onClose,
}: SessionProps & { readonly onClose: () => void }): ComponentChildren {
  const { game } = session.table.plan;
  return (
    <Dialog title={t('answers.title')} onClose={onClose}>
      <LazyPart key={game} load={() => loadQuestions(game)}>
        {(loaded) => <AnswersForm session={session} {...loaded} />}
      </LazyPart>
    </Dialog>
  );
}

/** The server says which questions a game has, and the game's pages have the words for them. */
async function loadQuestions(game: string): Promise<Questions> {
  const [games, pages] = await Promise.all([loadGames(), findListing(game)?.loadPages()]);
  return { questions: games.find(({ id }) => id === game)?.standingQuestions ?? [], pages };
}

function AnswersForm({ session: { connection }, questions, pages }: SessionProps & Questions): ComponentChildren {
  const [answers, send] = useDraft(connection.standingAnswers, (changed) => connection.setStandingAnswers(changed));
  const change = (changes: Partial<StandingAnswers>): void => void send({ ...answers, ...changes }).catch(notifyError);

  return (
    <div class="stack standing-answers">
      {questions.length > 0 && (
        <>
          <p>{t('answers.lead')}</p>
          <div class="fields">
            {questions.map(({ id, choices }) => (
              <Choice
                key={id}
                label={pages?.standingQuestionLabel?.(id) ?? id}
                value={answers.choices[id] ?? choices[0]}
                choices={choices.map((value) => ({ value, label: t(`answers.choice.${value}`) }))}
                onChange={(choice) => change({ choices: { ...answers.choices, [id]: choice } })}
              />
            ))}
            <p class="soft">{t('answers.wisely')}</p>
          </div>
        </>
      )}
      <div>
        <Switch label={t('answers.forced')} on={answers.playForced} onChange={(playForced) => change({ playForced })} />
        <p class="soft">{t('answers.forcedNote')}</p>
      </div>
    </div>
  );
}
