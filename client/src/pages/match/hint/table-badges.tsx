import { sameJson } from '@three-skulls/shared/engine/json';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Badge, Coach, MatchFeed, TextContext } from '../../../kit/contract';
import { BADGE_COLOURS } from '../../../ui/art/palette';
import { edgesOfSubject, MEASURE_EVERY_MS } from '../subject-rings';
import './table-badges.css';

interface BadgesProps {
  readonly feed: MatchFeed;
  readonly coach: Coach;
  readonly context: TextContext;
  /** The most important first. */
  readonly badges: readonly Badge[];
}

interface Pinned extends Pick<Badge, 'tone' | 'text'> {
  readonly x: number;
  readonly y: number;
}

/** Marks choices on the table itself. The words beside it say the same, so a screen reader is spared it. */
export function TableBadges({ feed, coach, context, badges }: BadgesProps): ComponentChildren {
  const [pinned, setPinned] = useState<readonly Pinned[]>([]);
  const key = JSON.stringify(badges);
  useLayoutEffect(() => {
    feed.badges.value = badges;
    return () => void (feed.badges.value = []);
  }, [feed, key]);

  useEffect(() => {
    // Only the seat that chooses has its cards where the subjects are.
    const subjects = feed.seat === context.seat ? shareSubjects(badges, coach, context) : [];
    function measure(): void {
      const found = [...subjects].flatMap(([subject, { tone, text }]) => {
        const [edges] = edgesOfSubject(subject);
        return edges ? { tone, text, x: (edges.left + edges.right) / 2, y: edges.top } : [];
      });
      setPinned((shown) => (sameJson(shown, found) ? shown : found));
    }
    measure();
    const timer = setInterval(measure, MEASURE_EVERY_MS);
    return () => clearInterval(timer);
  }, [feed, key]);

  return pinned.map(({ tone, text, x, y }, index) => (
    <span
      key={index}
      class="table-badge"
      aria-hidden="true"
      data-tone={tone}
      style={{ left: `${x}px`, top: `${y}px`, background: BADGE_COLOURS[tone] }}
    >
      {text}
    </span>
  ));
}

/** The first badge marks all that its choice is made with. Each of the others marks the first thing that is still free. */
function shareSubjects(badges: readonly Badge[], coach: Coach, context: TextContext): Map<string, Badge> {
  const taken = new Map<string, Badge>();
  for (const [index, badge] of badges.entries()) {
    const free = coach.subjectsOf(badge.action, context).filter((subject) => !taken.has(subject));
    for (const subject of index === 0 ? free : free.slice(0, 1)) taken.set(subject, badge);
  }
  return taken;
}
