// The matrices that might lie behind a sample: seeded draws from the Dirichlet posterior, counts + ½.
import { byCell, total } from "./counts.js";
import { floats } from "./floats.js";
import { variables } from "./metrics.js";
import { normalDraw } from "./normal.js";
import { seededRandom } from "./random.js";
import { registry } from "./registry.js";

const DRAWS = 10_000;
const SLICE = 1000;

/**
 * A draw from Gamma(count + ½), by Marsaglia and Tsang's method.
 * @param {number} count
 * @param {() => number} random
 */
function gammaDraw(count, random) {
  // Their method needs a shape of at least 1, and Gamma(½) is half a squared normal.
  if (!count) return normalDraw(random) ** 2 / 2;
  const d = count + 1 / 6;
  for (;;) {
    const x = normalDraw(random);
    const t = x / Math.sqrt(9 * d);
    // The usual 1 − v + log v, with v = (1 + t)³, cancels to noise at counts near 10¹⁵.
    const bound = (x * x) / 2 + d * (3 * (Math.log1p(t) - t) - t * t * (3 + t));
    if (Math.log(random()) < bound) return d * (1 + t) ** 3;
  }
}

/**
 * Nothing is drawn until it is asked for.
 * @param {import("./counts.js").Counts} counts
 */
export function posterior(counts, beta = 1, seed = 0) {
  const random = seededRandom(seed);
  const size = total(counts);
  /** @type {ReturnType<typeof variables<number>>[]} */
  const draws = [];

  /** Do a slice of the drawing. False once there is none left to do. */
  function advance() {
    if (draws.length === DRAWS) return false;
    for (let i = 0; i < SLICE; i++) {
      const weights = byCell((cell) => gammaDraw(counts[cell], random));
      // Shares are scaled to the sample's size, since a teacher's metric may be a count or a cost.
      const scale = size / total(weights);
      const cells = byCell((cell) => weights[cell] * scale);
      const draw = variables(floats, cells, beta);
      draw.n = size;
      draws.push(draw);
    }
    return true;
  }

  return {
    advance,
    /**
     * A metric's value in every draw.
     * @param {string} id
     */
    sample(id) {
      while (advance());
      const { compute } = registry.metrics[id];
      return new Float64Array(DRAWS).map((_, i) => compute(floats, draws[i]));
    },
  };
}

/**
 * The bounds of the middle `level` per cent of the values that are defined. Sorts in place.
 * @param {Float64Array} values
 * @param {number} level
 */
export function middle(values, level) {
  // Sorting puts NaN last.
  const last = values.sort().findLastIndex((value) => !Number.isNaN(value));
  const tail = Math.round((last * (100 - level)) / 200);
  return [values[tail], values[last - tail]];
}
