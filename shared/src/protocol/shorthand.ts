import { isList, isObject } from '../engine/json';
import { itemAt } from '../engine/lists';

/**
 * Events and actions are mostly the same few kinds of object over and over, and their field names would be most of
 * what a move costs to send. So each travels as a list: its form, and then its other values. A form is spelt out the
 * first time that a socket needs it, and is a number from then on. Anything whose first field is not a `type` goes as it is.
 */
export type Shortened = readonly unknown[];

/** An object's `type`, and the names of its other fields. */
type Form = readonly [type: string, ...names: string[]];

const AS_IT_IS = -1;

/** The games have a few dozen forms between them, and thousands of sockets share one copy of each. */
const formsByType = new Map<string, Form[]>();

/** One for each socket, so that a form's number tells nothing of what anyone else was sent. */
export class ShorthandWriter {
  private readonly forms: Form[] = [];

  readonly shorten = (value: unknown): Shortened => {
    if (!isObject(value) || typeof value.type !== 'string') return [AS_IT_IS, value];
    const names = Object.keys(value);
    if (names[0] !== 'type') return [AS_IT_IS, value];
    const form = formOf(value.type, names);
    const known = this.forms.indexOf(form);
    if (known < 0) this.forms.push(form);
    const shortened = Object.values(value);
    shortened[0] = known < 0 ? form : known;
    return shortened;
  };
}

function formOf(type: string, names: readonly string[]): Form {
  const forms = formsByType.get(type) ?? [];
  const fits = (form: Form): boolean =>
    form.length === names.length && names.every((name, place) => place === 0 || name === form[place]);
  const known = forms.find(fits);
  if (known) return known;
  const form: Form = [type, ...names.slice(1)];
  formsByType.set(type, [...forms, form]);
  return form;
}

/** It must be given all that its writer wrote, in the same order. */
export class ShorthandReader {
  private readonly forms: Form[] = [];

  readonly expand = (shortened: Shortened): unknown => {
    const head = shortened[0];
    if (head === AS_IT_IS) return shortened[1];
    // Our own server wrote it.
    if (isList(head)) this.forms.push(head as Form);
    const form = itemAt(this.forms, typeof head === 'number' ? head : this.forms.length - 1);
    const value: Record<string, unknown> = { type: form[0] };
    for (let place = 1; place < form.length; place++) value[itemAt(form, place)] = shortened[place];
    return value;
  };
}
