import { sameJson } from '@three-skulls/shared/engine/json';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Subjects move with the cards, the camera and the window, and no one event tells of all that. */
export const MEASURE_EVERY_MS = 200;

export type Edges = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

function subjectsNamed(subject: string): Element[] {
  return [...document.querySelectorAll(`.match [data-subject~="${CSS.escape(subject)}"]`)];
}

/** A group of placed things, such as a hand, has no size of its own. */
function boxesOf(element: Element): DOMRect[] {
  const box = element.getBoundingClientRect();
  return box.width > 0 && box.height > 0 ? [box] : [...element.children].flatMap(boxesOf);
}

/** The edges of what the table shows of an element, or `null` if it shows none of it. */
function visibleEdgesOf(element: Element): Edges | null {
  const [boxes, table] = [boxesOf(element), element.closest('.match')?.getBoundingClientRect()];
  if (!table) return null;
  const left = Math.max(table.left, Math.min(...boxes.map((box) => box.left)));
  const top = Math.max(table.top, Math.min(...boxes.map((box) => box.top)));
  const right = Math.min(table.right, Math.max(...boxes.map((box) => box.right)));
  const bottom = Math.min(table.bottom, Math.max(...boxes.map((box) => box.bottom)));
  return left < right && top < bottom ? { left, top, right, bottom } : null;
}

export function edgesOfSubject(subject: string): Edges[] {
  return subjectsNamed(subject).flatMap((element) => visibleEdgesOf(element) ?? []);
}

/** Brings a tip's subject into view, and draws a ring round each part of it. */
export function SubjectRings({ subject }: { readonly subject: string }): ComponentChildren {
  const [rings, setRings] = useState<readonly Edges[]>([]);
  useEffect(() => {
    function measure(): void {
      const found = edgesOfSubject(subject);
      setRings((shown) => (sameJson(shown, found) ? shown : found));
    }
    subjectsNamed(subject)[0]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    measure();
    const timer = setInterval(measure, MEASURE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  return rings.map(({ left, top, right, bottom }, index) => (
    <span
      key={index}
      class="subject-ring"
      style={{ left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` }}
    />
  ));
}
