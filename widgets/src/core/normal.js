/**
 * The z such that `level` per cent of a standard normal distribution lies between −z and z.
 * @param {number} level
 */
export function criticalValue(level) {
  let z = 0;
  // Newton's method. The area from 0 to z is the density times z + z³/3 + z⁵/(3·5) + …
  for (let step = 0; step < 20; step++) {
    let series = 0;
    for (let odd = 3, term = z; term > 1e-17; term *= (z * z) / odd, odd += 2) series += term;
    z += (level / 200) * Math.sqrt(2 * Math.PI) * Math.exp((z * z) / 2) - series;
  }
  return z;
}

/**
 * A standard normal draw, by the Box–Muller transform.
 * @param {() => number} random
 */
export const normalDraw = (random) =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
