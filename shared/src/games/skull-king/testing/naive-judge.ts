// A second judge for the publisher edition, written straight from the rules. It shares no code with the referee: it
// reads cards by their names, takes them out of the trick by hand, and tries each sentence of the rules in turn.

interface Laid {
  name: string;
  place: number;
}

const MONSTERS = ['kraken', 'whale', 'stingray'];
const ESCAPES = ['escape', 'loot', 'tigress-escape'];

const isPirate = ({ name }: Laid) => name.includes('pirate');

function numberOn({ name }: Laid) {
  const monkey = /^monkey-(\w+)$/.exec(name);
  if (monkey) return { colour: monkey[1], value: 15 };
  const number = /^(green|yellow|purple|black)-(?:extra-|as-)?(\d+)$/.exec(name);
  return number && { colour: number[1], value: Number(number[2]) };
}

function pointsOn({ name }: Laid) {
  if (name === 'black-14') return 20;
  if (/^(green|yellow|purple)-14$/.test(name)) return 10;
  if (name.endsWith('extra-7')) return -5;
  return name.endsWith('extra-8') ? 5 : 0;
}

function plainWinner(trick: Laid[]) {
  const first = (name: string) => trick.find((card) => card.name === name);
  if (first('skull-king') && first('mermaid')) return first('mermaid');
  if (first('skull-king')) return first('skull-king');
  if (first('con') && first('mermaid')) return first('mermaid');
  if (first('con')) return first('con');
  if (trick.some(isPirate)) return trick.find(isPirate);
  if (first('mermaid')) return first('mermaid');
  const numbers = trick.filter(numberOn);
  if (numbers.length === 0) return trick.find(({ name }) => ESCAPES.includes(name));
  const inColour = (colour: string) => numbers.filter((card) => numberOn(card)!.colour === colour);
  const rivals = inColour('black').length > 0 ? inColour('black') : inColour(numberOn(numbers[0])!.colour);
  return rivals.sort((one, other) => numberOn(other)!.value - numberOn(one)!.value)[0];
}

function captures(winner: Laid, trick: Laid[]) {
  const count = (name: string) => trick.filter((card) => card.name === name).length;
  if (winner.name === 'mermaid') return 40 * count('skull-king') + 30 * count('con');
  if (winner.name === 'skull-king') return 30 * trick.filter(isPirate).length + 30 * count('con');
  return isPirate(winner) ? 20 * count('mermaid') : 0;
}

export function judgeNaively(names: readonly string[], overboard?: number) {
  let trick = names.map((name, place) => ({ name, place }));
  let locker = 0;
  if (names.includes('plank')) {
    const walker = overboard ?? names.findIndex((name) => name.startsWith('pirate'));
    trick = trick.filter(({ place }) => place !== walker);
  }
  if (names.includes('locker')) {
    locker = 20 * names.filter((name) => MONSTERS.includes(name)).length;
    trick = trick.filter(({ name }) => !MONSTERS.includes(name));
  }
  const printed = trick.reduce((points, card) => points + pointsOn(card), 0);
  const wonBy = ({ place }: Laid, bonus: number) => ({ winner: place, nextLead: place, bonus, locker });

  const monster = trick.findLast(({ name }) => MONSTERS.includes(name));
  if (!monster) {
    const winner = plainWinner(trick);
    return winner ? wonBy(winner, printed + captures(winner, trick)) : { winner: null, nextLead: 0, bonus: 0, locker };
  }

  const numbers = trick.filter(numberOn);
  const values = numbers.map((card) => numberOn(card)!.value);
  if (monster.name !== 'kraken' && numbers.length > 0) {
    return wonBy(
      numbers[values.indexOf(monster.name === 'whale' ? Math.max(...values) : Math.min(...values))],
      printed,
    );
  }
  const without = trick
    .filter((card) => card !== monster)
    .map((card) => (MONSTERS.includes(card.name) ? { ...card, name: 'escape' } : card));
  return { winner: null, nextLead: plainWinner(without)?.place ?? 0, bonus: 0, locker };
}

/** The colour that the next player must follow, if any. */
export function colourLed(names: readonly string[]) {
  const name = names.find((led) => ![...ESCAPES, 'stingray', 'locker', 'plank', 'volley'].includes(led));
  return (name && numberOn({ name, place: 0 })?.colour) ?? null;
}

export function legalNaively(hand: readonly string[], names: readonly string[]) {
  const led = colourLed(names);
  if (!hand.some((card) => card.startsWith(`${led}-`))) return hand;
  return hand.filter((card) => {
    if (card === 'monkey') return led !== 'black';
    return card.startsWith(`${led}-`) || !/^(green|yellow|purple|black)-/.test(card);
  });
}
