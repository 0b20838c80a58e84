// Two shares of the same cases. Only the cases on which the two differ can tell them apart.
import { criticalValue, twoSidedP } from "../../core/normal.js";

/** Past this many differing cases, the normal tail agrees with the exact sum to six digits. */
const MOST_EXACT = 1e9;
const HALVINGS = 60;

/**
 * McNemar's exact test, two-sided: the chance that fair tosses split at least this unevenly.
 * @param {number} first
 * @param {number} second
 */
function exactMcNemar(first, second) {
  const [n, fewer] = [first + second, Math.min(first, second)];
  if (n - 2 * fewer < 2) return 1;
  if (n > MOST_EXACT) return twoSidedP((n - 2 * fewer - 1) / Math.sqrt(n));
  // Each term is taken relative to the middle one, so that none overflows.
  let [tail, all] = [0, n % 2 ? 0 : -1];
  for (let k = Math.floor(n / 2), term = 1; k >= 0 && term > 1e-320; term *= k / (n - k + 1), k--) {
    all += 2 * term;
    if (k <= fewer) tail += 2 * term;
  }
  return tail / all;
}

/**
 * The first share less the second, with McNemar's p and Tango's score interval at 95%.
 * @param {number} first The cases that only the first has.
 * @param {number} second
 * @param {number} n All the cases.
 */
export function pairedShares(first, second, n) {
  const difference = (first - second) / n;
  if (!n) return { difference, p: Number.NaN };
  const z = criticalValue(95);
  /** Whether the score test would reject this as the true difference.
   * @param {number} gap */
  function isRuledOut(gap) {
    // The likeliest share of cases that only the second has, given the gap, solves a quadratic.
    const b = gap * (2 * n - first + second) - first - second;
    const share = (Math.sqrt(Math.max(0, b * b + 8 * n * second * gap * (1 - gap))) - b) / (4 * n);
    return Math.abs(first - second - n * gap) > z * Math.sqrt(Math.max(0, n * (2 * share + gap * (1 - gap))));
  }
  const interval = [-1, 1].map((end) => {
    let [inside, outside] = [difference, end];
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (inside + outside) / 2;
      if (isRuledOut(middle)) outside = middle;
      else inside = middle;
    }
    return inside;
  });
  return { difference, p: exactMcNemar(first, second), interval };
}
