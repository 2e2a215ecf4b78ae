/** The item at an index that the rules guarantee. A miss is a fault in the program, so it throws. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at index ${index} of ${items.length}.`);
  return item;
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  const numbers = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** The first of the items that rate highest. */
export function bestBy<Item>(items: readonly Item[], rate: (item: Item) => number): Item {
  let best = itemAt(items, 0);
  let bestRating = -Infinity;
  for (const item of items) {
    const rating = rate(item);
    if (rating > bestRating) [best, bestRating] = [item, rating];
  }
  return best;
}

/** A copy with one occurrence of `item` taken out. */
export function withoutOne<Item>(items: readonly Item[], item: Item): Item[] {
  const index = items.indexOf(item);
  if (index < 0) throw new RangeError(`${JSON.stringify(item)} is not in the list.`);
  return items.toSpliced(index, 1);
}

/** Places from 1, where each entry is a list of measures in falling order of weight, higher being better. */
export function placesBy(measures: readonly (readonly number[])[]): number[] {
  const compare = (one: number, other: number): number => lead(itemAt(measures, other), itemAt(measures, one));
  const bestFirst = range(measures.length).sort(compare);
  const places = measures.map(() => 1);
  bestFirst.forEach((entry, position) => {
    const ahead = bestFirst[position - 1];
    places[entry] = ahead !== undefined && compare(ahead, entry) === 0 ? itemAt(places, ahead) : position + 1;
  });
  return places;
}

/** By how much `one` leads in the first measure that differs. */
function lead(one: readonly number[], other: readonly number[]): number {
  const deciding = one.findIndex((measure, index) => measure !== other[index]);
  return deciding < 0 ? 0 : itemAt(one, deciding) - itemAt(other, deciding);
}
