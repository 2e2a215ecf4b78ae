import { distance, type Point } from '../art/geometry';

/** A second press within this long, on the same spot or key, may belong to the first. */
const SECOND_PRESS_MS = 900;
/** How far apart two taps that were aimed at one spot can land. */
const SAME_SPOT_PX = 28;

const CONTROLS = 'a, button, label, input, select, summary, [role="application"]';

interface Press {
  readonly time: number;
  readonly control: Element;
  /** `null` for a key. */
  readonly point: Point | null;
  /** What every control of the page meant just before this press. */
  readonly meanings: ReadonlyMap<Element, string>;
}

function controlOf(target: EventTarget | null): Element {
  return target instanceof Element ? (target.closest(CONTROLS) ?? target) : document.body;
}

function labelOf(control: Element): string {
  return control.matches(CONTROLS) ? (control.getAttribute('aria-label') ?? control.textContent) : '';
}

function meaningOf(control: Element): string {
  if (control.hasAttribute('data-repeatable')) return '';
  return `${control.closest('[data-context]')?.getAttribute('data-context')} ${labelOf(control)}`;
}

function pressOf({ target, timeStamp }: Event, point: Point | null): Press {
  const control = controlOf(target);
  const controls = [control, ...document.querySelectorAll(CONTROLS)];
  return { time: timeStamp, control, point, meanings: new Map(controls.map((each) => [each, meaningOf(each)])) };
}

function hasChangedSince(last: Press, control: Element): boolean {
  return last.meanings.get(control) !== meaningOf(control);
}

function isStrayTap(last: Press, { time, control, point }: Press): boolean {
  if (!last.point || !point || time - last.time > SECOND_PRESS_MS) return false;
  if (distance(last.point, point) > SAME_SPOT_PX) return false;
  const hasMovedIn =
    control !== last.control && control === controlOf(document.elementFromPoint(last.point.x, last.point.y));
  return hasMovedIn || hasChangedSince(last, control);
}

function isStrayKey(last: Press | null, { repeat, target, timeStamp }: KeyboardEvent): boolean {
  if (!last || last.point) return repeat;
  const control = controlOf(target);
  const isAnother = control !== last.control || hasChangedSince(last, control);
  // A held key may step a counter, but it may not pick a card up and then play it.
  return repeat
    ? isAnother || control.hasAttribute('aria-pressed')
    : isAnother && timeStamp - last.time <= SECOND_PRESS_MS;
}

/** Space presses a button when it is let go, so holding it presses nothing twice. In a field it is a letter. */
function pressesControl({ key, repeat, target }: KeyboardEvent): boolean {
  return key === 'Enter' || (key === ' ' && !repeat && !controlOf(target).matches('input, textarea'));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes every control of the page ignore a second tap, or a held key, if it has appeared, moved in or changed its
 * meaning since the first. A control's meaning is its label and the nearest `data-context` round it. One that is
 * marked `data-repeatable` always means the same.
 */
export function ignoreStrayPresses(): void {
  let last: Press | null = null;
  /** The press whose click is still to come. */
  let pending: { readonly isStray: boolean; readonly control: Element; readonly label: string } | null = null;

  function begin(event: Event, press: Press, isStray: boolean): void {
    pending = { isStray, control: press.control, label: labelOf(press.control) };
    if (isStray) swallow(event);
    else last = press;
  }

  function onPointerDown(event: PointerEvent): void {
    const press = pressOf(event, { x: event.clientX, y: event.clientY });
    begin(event, press, last !== null && isStrayTap(last, press));
  }

  function onPointerMove({ clientX: x, clientY: y }: PointerEvent): void {
    if (!last?.point || distance(last.point, { x, y }) > SAME_SPOT_PX) last = null;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (pressesControl(event)) begin(event, pressOf(event, null), isStrayKey(last, event));
    else if (!event.repeat) [last, pending] = [null, null];
  }

  function onClick(event: MouseEvent): void {
    const press = pending;
    pending = null;
    // A screen reader clicks with no press before it.
    if (!press || (event.detail === 0 && controlOf(event.target) !== press.control)) return;
    const hasChangedUnderFinger =
      !press.control.hasAttribute('data-repeatable') && labelOf(press.control) !== press.label;
    if (press.isStray || (event.detail > 0 && hasChangedUnderFinger)) swallow(event);
  }

  const first = { capture: true };
  addEventListener('pointerdown', onPointerDown, first);
  addEventListener('pointermove', onPointerMove, first);
  addEventListener('keydown', onKeyDown, first);
  addEventListener('click', onClick, first);
}
