/** SHA-256 (FIPS 180-4). Browsers have it built in, but withhold it from pages on plain http. */

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number += 1) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

const fractionBits = (root: number) => ((root % 1) * 2 ** 32) >>> 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_KEYS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** The exclusive or of `word` rotated right by each of the counts. */
const rotations = (word: number, ...counts: number[]) =>
  counts.reduce((mixed, count) => mixed ^ ((word >>> count) | (word << (32 - count))), 0);

function padded(bytes: Uint8Array) {
  const message = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  message.set(bytes);
  message[bytes.length] = 0x80;
  const view = new DataView(message.buffer);
  view.setUint32(message.length - 4, bytes.length * 8);
  return view;
}

/** @param words One block's sixteen words. */
function compress(state: number[], words: number[]) {
  for (let round = 16; round < 64; round += 1) {
    const [far, near] = [words[round - 15], words[round - 2]];
    const spread = (rotations(far, 7, 18) ^ (far >>> 3)) + (rotations(near, 17, 19) ^ (near >>> 10));
    words[round] = (words[round - 16] + words[round - 7] + spread) | 0;
  }
  let mixed = state;
  for (let round = 0; round < 64; round += 1) {
    const [a, b, c, d, e, f, g, h] = mixed;
    const first = h + rotations(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + ROUND_KEYS[round] + words[round];
    const second = rotations(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
    mixed = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return state.map((word, index) => (word + mixed[index]) >>> 0);
}

/**
 * @param text Hashed as UTF-8.
 * Returns: In hex.
 */
export function sha256(text: string): string {
  const message = padded(new TextEncoder().encode(text));
  let state = INITIAL;
  for (let start = 0; start < message.byteLength; start += 64) {
    state = compress(
      state,
      Array.from({ length: 16 }, (_, index) => message.getUint32(start + index * 4)),
    );
  }
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}
