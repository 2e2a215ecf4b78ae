import { until } from './clients';

/** The part of a Playwright page that every browser can offer. */
export interface PlainPage {
  goto(url: string): Promise<unknown>;
  evaluate<Value, Argument>(work: (argument: Argument) => Value, argument?: Argument): Promise<Value>;
  readonly mouse: { click(x: number, y: number): Promise<void> };
  readonly keyboard: { type(text: string): Promise<void> };
  screenshot(): Promise<Buffer>;
}

export interface PlainBrowser {
  readonly page: PlainPage;
  close(): Promise<void>;
}

export interface Control {
  readonly name: string;
  readonly isPrimary: boolean;
  /** It comes after the status line, where a game puts its answers, or it is in a dialog. */
  readonly isAnswer: boolean;
  readonly x: number;
  readonly y: number;
}

/** A mouse and a keyboard, given a way to perform input actions. WebDriver and WebDriver BiDi write them alike. */
export function inputBy(perform: (sources: object[]) => Promise<void>): Pick<PlainPage, 'mouse' | 'keyboard'> {
  const use = (type: string, actions: object[]) => perform([{ id: type, type, actions }]);
  const stroke = (value: string) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));
  const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    mouse: { click: (x, y) => use('pointer', [{ type: 'pointerMove', x, y, duration: 0 }, ...press]) },
    keyboard: { type: (text) => use('key', [...text].flatMap(stroke)) },
  };
}

/** The matching controls that a finger could press now: enabled, on the screen, and with nothing over them. */
export function controlsOn(page: PlainPage, selector: string): Promise<Control[]> {
  return page.evaluate(
    (wanted) =>
      [...document.querySelectorAll(wanted)].flatMap((control) => {
        if (control.matches(':disabled, [aria-disabled=true]')) return [];
        const { left, top, width, height } = control.getBoundingClientRect();
        const x = Math.round(left + width / 2);
        // The middle of a tall card may be scrolled out of sight.
        const spots = [1 / 2, 1 / 4].map((share) => Math.round(top + height * share));
        const y = spots.find((spot) => control.contains(document.elementFromPoint(x, spot)));
        if (y === undefined) return [];
        const name = control.getAttribute('aria-label') ?? control.textContent;
        const order = document.querySelector('.status-line')?.compareDocumentPosition(control) ?? 0;
        const isAnswer = Boolean(order & Node.DOCUMENT_POSITION_FOLLOWING || control.closest('dialog'));
        return [{ name, isPrimary: control.matches('.primary'), isAnswer, x, y }];
      }),
    selector,
  );
}

export function shows(page: PlainPage, selector: string) {
  return page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
}

/** Waits for a control, and clicks it. */
export async function click(page: PlainPage, selector: string) {
  const { x, y } = await until(async () => (await controlsOn(page, selector))[0]);
  await page.mouse.click(x, y);
}
