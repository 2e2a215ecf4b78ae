import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Random } from './random';

/** A match's secret: 256 bits, as 64 lower-case hex digits. */
export type Seed = string;

const BLOCK_BYTES = 64;
const WORD_RANGE = 2 ** 32;

/** A repeatable seed for simulations and tests. A real match needs an unguessable one. */
export function seedFromText(text: string): Seed {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/**
 * One ChaCha20 stream of a match: stream 0 sets it up, and stream n serves its nth decision. A move that fails to be
 * stored therefore uses up no randomness.
 */
export function seededRandom(seed: Seed, stream: number): Random {
  const nextWord = wordsOf(seed, stream);
  return {
    below(bound) {
      // Words past the last whole multiple of the bound are skipped, or low numbers would be favoured.
      const limit = WORD_RANGE - (WORD_RANGE % bound);
      let word = nextWord();
      while (word >= limit) word = nextWord();
      return word % bound;
    },
  };
}

/** Reads the key stream as little-endian 32-bit words. Most decisions draw none, so blocks are made on demand. */
function wordsOf(seed: Seed, stream: number): () => number {
  let block: DataView | null = null;
  let bytesRead = 0;
  return () => {
    const offset = bytesRead % BLOCK_BYTES;
    if (block === null || offset === 0) block = keyStreamBlock(seed, stream, bytesRead / BLOCK_BYTES);
    bytesRead += 4;
    return block.getUint32(offset, true);
  };
}

function keyStreamBlock(seed: Seed, stream: number, counter: number): DataView {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, stream, true);
  const bytes = chacha20(hexToBytes(seed), nonce, new Uint8Array(BLOCK_BYTES), undefined, counter);
  return new DataView(bytes.buffer, bytes.byteOffset, BLOCK_BYTES);
}
