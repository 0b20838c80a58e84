// Exact arithmetic on fractions, with ±∞ and "undefined". The twin of generator/fourfold/formula/exact.py,
// which explains the representation.

/** @typedef {[numerator: bigint, denominator: bigint]} Exact */

/** @type {Exact} */
const UNDEFINED = [0n, 0n];
const ROOT_BITS = 400n;
const SETTLED = 10n ** 90n;

/** @param {Exact} a */
export const isUndefined = (a) => !a[0] && !a[1];

/** @param {bigint} n */
const size = (n) => (n < 0n ? -n : n);

/** At most three more than the true length.
 * @param {bigint} n */
const bitLength = (n) => n.toString(16).length * 4;

/**
 * @param {string} text A decimal such as "-12.5" or "1e-7".
 * @returns {Exact}
 */
export function fromDecimal(text) {
  const [digits, exponent = "0"] = text.split(/e/i);
  const [whole, fraction = ""] = digits.split(".");
  const shift = BigInt(Number(exponent) - fraction.length);
  const n = BigInt(whole + fraction);
  return shift < 0n ? [n, 10n ** -shift] : [n * 10n ** shift, 1n];
}

/**
 * The whole number nearest to a finite value times `scale`, with halves away from zero.
 * @param {Exact} a
 * @param {bigint} scale
 */
export function scaled([n, d], scale) {
  const nearest = (2n * size(n) * scale + d) / (2n * d);
  return n < 0n ? -nearest : nearest;
}

/**
 * The nearest float.
 * @param {Exact} a
 */
export function toFloat([n, d]) {
  if (!d) return Number(n) / 0;
  if (size(n) <= Number.MAX_SAFE_INTEGER && d <= Number.MAX_SAFE_INTEGER) return Number(n) / Number(d);
  const shift = Math.max(0, 64 + bitLength(d) - bitLength(size(n)));
  const shifted = size(n) << BigInt(shift);
  // Setting the last bit for a remainder stops a near tie from rounding as a tie.
  const quotient = Number((shifted / d) | BigInt(shifted % d > 0n));
  return (n < 0n ? -quotient : quotient) / 2 ** shift;
}

/**
 * The whole part of a square root, by Newton's method from a start that is just too high.
 * @param {bigint} n
 */
function wholeRoot(n) {
  if (!n) return n;
  const shift = BigInt(Math.max(0, bitLength(n) - 100) / 2);
  let root = (BigInt(Math.ceil(Math.sqrt(Number(n >> (2n * shift))))) + 1n) << shift;
  for (;;) {
    const next = (root + n / root) >> 1n;
    if (next >= root) return root;
    root = next;
  }
}

/** @type {import("./registry.js").Arithmetic<Exact>} */
export const exact = {
  number(value) {
    if (Number.isInteger(value)) return [BigInt(value), 1n];
    return Number.isFinite(value) ? fromDecimal(`${value}`) : [BigInt(Math.sign(value) || 0), 0n];
  },
  add(a, b) {
    if (a[1] !== b[1]) return [a[0] * b[1] + b[0] * a[1], a[1] * b[1]];
    return a[1] || a[0] * b[0] > 0n ? [a[0] + b[0], a[1]] : UNDEFINED;
  },
  sub: (a, b) => exact.add(a, exact.neg(b)),
  mul: (a, b) => [a[0] * b[0], a[1] * b[1]],
  div: (a, b) => (b[0] < 0n ? [-a[0] * b[1], -a[1] * b[0]] : [a[0] * b[1], a[1] * b[0]]),
  pow: (a, [exponent]) => (isUndefined(a) ? a : [a[0] ** exponent, a[1] ** exponent]),
  neg: ([n, d]) => [-n, d],
  abs: ([n, d]) => [size(n), d],
  min: (a, b) => exact.neg(exact.max(exact.neg(a), exact.neg(b))),
  max(a, b) {
    if (isUndefined(a) || isUndefined(b)) return UNDEFINED;
    return exact.sub(a, b)[0] < 0n ? b : a;
  },
  sqrt([n, d]) {
    if (n < 0n) return UNDEFINED;
    if (!d) return [n, d];
    let [common, rest] = [n, d];
    while (rest) [common, rest] = [rest, common % rest];
    return [wholeRoot(((n / common) * (d / common)) << (2n * ROOT_BITS)), (d / common) << ROOT_BITS];
  },
  settle: (a) => (a[1] ? [scaled(a, SETTLED), SETTLED] : a),
};
