import { commitmentOf } from './commitment';
import { range } from './lists';
import { chance, fastRandom, rollDie, shuffle, type Random } from './random';
import { seededRandom } from './seed';

const ZEROS = '00'.repeat(32);
const COUNTING = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f';

const draws = (random: Random, count: number, bound = 2 ** 32) => range(count).map(() => random.below(bound));
const littleEndianHex = (word: number) => word.toString(16).padStart(8, '0').match(/../g)!.reverse().join('');

// Stored matches replay only while these hold. Those that are not from the RFC were worked out with OpenSSL.
describe('the record format', () => {
  test('a stream is the ChaCha20 key stream of RFC 8439, appendix A.1, vectors 1 and 2', () => {
    expect(draws(seededRandom(ZEROS, 0), 32).map(littleEndianHex).join('')).toBe(
      '76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7' +
        'da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586' +
        '9f07e7be5551387a98ba977c732d080dcb0f29a048e3656912c6533e32ee7aed' +
        '29b721769ce64e43d57133b074d839d531ed1f28510afb45ace10a1f4b794d6f',
    );
  });

  test('the number of a stream starts its nonce, low byte first', () => {
    expect(draws(seededRandom(COUNTING, 258), 3)).toEqual([2801970731, 3757878539, 1039430532]);
  });

  test('words that would favour low numbers are skipped', () => {
    // The stream starts 2917185654, 2419978656, 3848953152, 683509331, 3088700093, 451775904.
    expect(draws(seededRandom(ZEROS, 0), 3, 2_500_000_000)).toEqual([2419978656, 683509331, 451775904]);
  });

  test('dice', () => {
    const random = seededRandom(COUNTING, 1);

    expect(range(10).map(() => rollDie(random))).toEqual([5, 4, 5, 5, 6, 1, 4, 1, 1, 4]);
  });

  test('a shuffle', () => {
    expect(shuffle(range(10), seededRandom(COUNTING, 0))).toEqual([6, 1, 9, 7, 0, 2, 4, 5, 8, 3]);
  });

  test('a commitment', () => {
    const terms = {
      game: 'skull-king',
      rulesVersion: 1,
      options: { loot: true, edition: 'publisher' },
      seed: COUNTING,
    };

    expect(commitmentOf(terms)).toBe('0f2202138ccfb0cc0ab2101ed44da9951030521438337ab0b9ccfc0411d7a4d0');
  });
});

describe.each([
  ["a match's generator", () => seededRandom(COUNTING, 7)],
  ["a bot's generator", () => fastRandom(7)],
])('%s', (_, newRandom) => {
  test('gives each order of four cards equally often', () => {
    const [random, counts] = [newRandom(), new Map<string, number>()];
    for (const order of range(2400).map(() => shuffle(range(4), random).join(''))) {
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((total, count) => total + (count - 100) ** 2 / 100, 0);

    expect(counts.size).toBe(24);
    // With 23 degrees of freedom, a fair shuffle exceeds this once in a thousand seeds.
    expect(chiSquared).toBeLessThan(49.7);
  });

  test('takes a chance as often as it is given', () => {
    const random = newRandom();
    const shareTaken = (probability: number) => range(2000).filter(() => chance(probability, random)).length / 2000;

    expect([shareTaken(0), shareTaken(0.3), shareTaken(1)]).toEqual([0, expect.closeTo(0.3, 1), 1]);
  });
});
