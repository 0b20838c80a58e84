import { remembering } from "./remembering.js";

/** @param {number} z */
const density = (z) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);

/**
 * The area from 0 to z is the density times z + z³/3 + z⁵/(3·5) + …
 * @param {number} z
 */
function areaOverDensity(z) {
  let series = 0;
  for (let odd = 3, term = z; term > 1e-17; term *= (z * z) / odd, odd += 2) series += term;
  return series;
}

/**
 * The share of a standard normal distribution that lies further from 0 than z.
 * @param {number} z
 */
export function twoSidedP(z) {
  const x = Math.abs(z);
  if (x < 3) return 1 - 2 * density(x) * areaOverDensity(x);
  // In the tails the subtraction would lose every digit, so take Laplace's continued fraction.
  let fraction = x;
  for (let k = 100; k > 0; k--) fraction = x + k / fraction;
  return (2 * density(x)) / fraction;
}

/**
 * The z such that `level` per cent of a standard normal distribution lies between −z and z.
 * @type {(level: number) => number}
 */
export const criticalValue = /* @__PURE__ */ remembering((level) => {
  let z = 0;
  // Newton's method.
  for (let step = 0; step < 20; step++) z += level / 200 / density(z) - areaOverDensity(z);
  return z;
});

/**
 * A standard normal draw, by the Box–Muller transform.
 * @param {() => number} random
 */
export const normalDraw = (random) =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
