import { LOOKS, type PersonCard } from '@three-skulls/shared/protocol/people';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { ErrorText, Form } from '../../ui/fields';
import { Portrait } from '../../ui/portrait';
import { useTask } from '../../ui/task';
import { rememberName } from '../parts/remembered';
import type { SessionProps } from '../parts/session';
import { tabGuestAt } from '../parts/tab-guest';
import { t } from '../words';
import './people.css';

const OTHER_FACES = 11;

interface ProfileProps extends SessionProps {
  readonly person: PersonCard;
  readonly onClose: () => void;
}

/** Changes one's own name and face or, for an owner, anybody's. */
export function ProfileDialog({ session: { connection }, person, onClose }: ProfileProps): ComponentChildren {
  const [name, setName] = useState(person.name);
  const [look, setLook] = useState(person.look);
  const task = useTask();
  const isMe = person.id === connection.personId;

  async function save(): Promise<void> {
    if (name.trim() !== person.name) {
      await connection.rename(name.trim(), person.id);
      if (isMe && !tabGuestAt(connection.code)) rememberName(name.trim());
    }
    if (look !== person.look) await connection.setLook(look, person.id);
    onClose();
  }

  return (
    <Dialog title={t('people.profile.title')} onClose={onClose}>
      <Form class="stack" onSubmit={() => task.run(save)}>
        <label class="field">
          {t(isMe ? 'ui.yourName' : 'people.profile.name')}
          <input
            type="text"
            dir="auto"
            autoComplete="off"
            spellcheck={false}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <FacePicker look={look} onChange={setLook} />
        <ErrorText text={task.fault} />
        <button class="button primary large" aria-disabled={task.busy}>
          {t('people.profile.save')}
        </button>
      </Form>
    </Dialog>
  );
}

interface FacesProps {
  readonly look: number;
  readonly onChange: (look: number) => void;
}

function FacePicker({ look, onChange }: FacesProps): ComponentChildren {
  const [faces, setFaces] = useState(() => facesBeside(look));
  return (
    <fieldset>
      <legend>{t('people.profile.face')}</legend>
      <div class="faces">
        {faces.map((face, index) => (
          <label key={face} class="face">
            <input
              type="radio"
              name="face"
              aria-label={t('people.profile.faceNumber', { number: index + 1 })}
              checked={face === look}
              onChange={() => onChange(face)}
            />
            <Portrait look={face} />
          </label>
        ))}
      </div>
      <Button look="quiet more-faces" label={t('people.profile.more')} onClick={() => setFaces(facesBeside(look))} />
    </fieldset>
  );
}

/** The chosen face first, so that asking for more never loses it. */
function facesBeside(look: number): number[] {
  const faces = new Set([look]);
  while (faces.size <= OTHER_FACES) faces.add(Math.floor(Math.random() * LOOKS));
  return [...faces];
}
