/**
 * A repeatable stream of numbers in [0, 1): a Weyl sequence through MurmurHash3's 32-bit finaliser.
 * Shared links and worksheets depend on the exact stream.
 * @param {number} seed A whole number from 0 to 2^32 − 1.
 */
export function seededRandom(seed) {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
