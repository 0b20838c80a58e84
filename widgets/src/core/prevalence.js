// What a test with known rates does in a population with a known prevalence.
import { realNumber } from "./attributes.js";
import { byCell, CELLS, parseCount } from "./counts.js";
import { percent } from "./display.js";
import { exact, scaled, toFloat } from "./exact.js";
import { InputError } from "./input-error.js";
import { registry } from "./registry.js";

/** @typedef {import("./exact.js").Exact} Exact */
/**
 * @template T
 * @typedef {{ recall: T, specificity: T }} Test
 */

export const RAREST = 1e-5;

/**
 * A percentage with at least two significant digits.
 * @param {Exact} chance
 */
export const asChance = (chance) =>
  percent(chance, Math.max(1, -1 - Math.floor(Math.log10(toFloat(chance) || 1))));

/**
 * One side of a fraction. If it seems to have thousands, as 1,234 does and 0.125 cannot, it is a count.
 * @param {string} text
 */
const term = (text) => (/^[1-9].*[,.\s'’]\d{3}$/.test(text.trim()) ? parseCount : realNumber)(text);

/**
 * A rate from 0 to 1, written as 0.9, 90%, 9/10 or 9 in 10.
 * @param {string} typed
 */
export function parseRate(typed) {
  const text = typed.normalize("NFKC").trim();
  const terms = text.split(/\/|in|out of/i);
  const [n, d, extra] =
    terms.length > 1 ? terms.map(term) : [realNumber(text.replace(/%$/, "")), text.endsWith("%") ? 100 : 1];
  if (n >= 0 && n <= d && d && extra === undefined) return exact.div(exact.number(n), exact.number(d));
  throw new InputError("Use 0 to 1, or 0% to 100% with the % sign.");
}

/** @param {string} typed */
export function parsePrevalence(typed) {
  const rate = parseRate(typed);
  if (Math.min(toFloat(rate), toFloat(exact.sub([1n, 1n], rate))) >= RAREST) return rate;
  throw new InputError("Use 0.001% (1 in 100,000) to 99.999%.");
}

/**
 * The four cells, as shares, when a test meets these shares of positive and negative cases.
 * @template T
 * @param {import("./registry.js").Arithmetic<T>} arithmetic
 * @param {Test<T>} test
 * @param {T} positives
 * @param {T} [negatives]
 */
export function testShares(
  { add, sub, mul, number },
  test,
  positives,
  negatives = sub(number(1), positives),
) {
  const [tp, tn] = [mul(positives, test.recall), mul(negatives, test.specificity)];
  const n = add(positives, negatives);
  return { tp, fn: sub(positives, tp), fp: sub(negatives, tn), tn, n, beta: number(1) };
}

/** @typedef {ReturnType<typeof testShares<Exact>>} Shares */

/**
 * A metric of the shares. It is undefined if this edition's registry has no such metric.
 * @param {string} id
 * @param {Shares} shares
 * @returns {Exact}
 */
export const valueIn = (id, shares) => registry.metrics[id]?.compute(exact, shares) ?? [0n, 0n];

/**
 * The chance of the condition before the test, after a positive result and after a negative one.
 * @param {Shares} shares
 */
export const chances = (shares) =>
  ["prevalence", "precision", "false_omission_rate"].map((id) => valueIn(id, shares));

/**
 * Whole people who add up: a thousand, or as many more as it takes for ten to have the condition.
 * @param {Test<Exact>} test
 * @param {Exact} prevalence
 */
export function wholePeople(test, prevalence) {
  let people = 1000n;
  while (people * prevalence[0] < 10n * prevalence[1]) people *= 10n;
  const positives = scaled(prevalence, people);
  const [tp, tn] = [scaled(test.recall, positives), scaled(test.specificity, people - positives)];
  const whole = { tp, fn: positives - tp, fp: people - positives - tn, tn };
  const shares = testShares(exact, test, prevalence);
  return {
    counts: byCell((cell) => Number(whole[cell])),
    isRounded: CELLS.some((cell) => whole[cell] * shares[cell][1] !== people * shares[cell][0]),
  };
}
