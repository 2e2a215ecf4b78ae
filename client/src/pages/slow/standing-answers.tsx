import type { StandingAnswers } from '@three-skulls/shared/protocol/people';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { findListing } from '../../games/registry';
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

type Question = GameInfo['standingQuestions'][number] & { readonly label: string };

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
        {(questions) => <AnswersForm session={session} questions={questions} />}
      </LazyPart>
    </Dialog>
  );
}

/** The server says which questions a game has, and the game's pages have the words for them. */
async function loadQuestions(game: string): Promise<Question[]> {
  const [games, pages] = await Promise.all([loadGames(), findListing(game)?.loadPages()]);
  const questions = games.find(({ id }) => id === game)?.standingQuestions ?? [];
  return questions.flatMap((question) => {
    const label = pages?.standingQuestionLabel?.(question.id);
    return label ? [{ ...question, label }] : [];
  });
}

interface FormProps extends SessionProps {
  readonly questions: readonly Question[];
}

function AnswersForm({ session: { connection }, questions }: FormProps): ComponentChildren {
  const [answers, send] = useDraft(connection.standingAnswers, (changed) => connection.setStandingAnswers(changed));
  const change = (changes: Partial<StandingAnswers>): void => void send({ ...answers, ...changes }).catch(notifyError);

  return (
    <div class="stack standing-answers">
      {questions.length > 0 && (
        <>
          <p>{t('answers.lead')}</p>
          <div class="fields">
            {questions.map(({ id, label, choices }) => (
              <Choice
                key={id}
                label={label}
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
