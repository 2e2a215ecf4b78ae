import type { Battle, Figure, FigureId, Gang } from './state';

/** New values for the parts of a battle that an event changed. The question being asked is left to the view. */
export type Changes = Partial<Omit<Battle, 'phase' | 'volley' | 'gangs' | 'figures'>> & {
  readonly gangs?: Readonly<Record<number, Partial<Gang>>>;
  readonly figures?: Readonly<Record<FigureId, Partial<Figure>>>;
};

/** `null` if nothing changed. */
export function changesBetween(before: Battle, after: Battle): Changes | null {
  const { phase, volley } = before;
  const rest = changedFields(before, { ...after, phase, volley, gangs: before.gangs, figures: before.figures });
  const gangs = changedItems(before.gangs, after.gangs);
  const figures = changedItems(before.figures, after.figures);
  return (rest ?? gangs ?? figures) && { ...rest, ...(gangs && { gangs }), ...(figures && { figures }) };
}

export function withChanges(battle: Battle, { gangs, figures, ...rest }: Changes): Battle {
  return {
    ...battle,
    ...rest,
    gangs: battle.gangs.map((gang, seat) => ({ ...gang, ...gangs?.[seat] })),
    figures: battle.figures.map((figure) => ({ ...figure, ...figures?.[figure.id] })),
  };
}

/** `withChanges` in place, for a battle that is a private copy. */
export function applyChanges(battle: Battle, { gangs, figures, ...rest }: Changes): void {
  Object.assign(battle, rest);
  if (gangs) for (const [seat, gang] of battle.gangs.entries()) Object.assign(gang, gangs[seat]);
  if (figures) for (const figure of battle.figures) Object.assign(figure, figures[figure.id]);
}

function changedItems<Item extends object>(
  before: readonly Item[],
  after: readonly Item[],
): Record<number, Partial<Item>> | null {
  let changed: Record<number, Partial<Item>> | null = null;
  for (const [index, item] of after.entries()) {
    const fields = changedFields(before[index], item);
    if (fields) (changed ??= {})[index] = fields;
  }
  return changed;
}

/** The rules replace a list or a turn whole, so comparing by identity is enough. */
function changedFields<Item extends object>(before: Item | undefined, after: Item): Partial<Item> | null {
  let changed: Partial<Item> | null = null;
  for (const key in after) {
    if (after[key] === before?.[key]) continue;
    changed ??= {};
    changed[key] = after[key];
  }
  return changed;
}
