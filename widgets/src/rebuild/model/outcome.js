// What a paper's figures come to.
import { byCell } from "../../core/counts.js";
import { lacking, narrowing } from "./advice.js";
import { echoes, fits } from "./figures.js";
import { extremes, search } from "./search.js";

/** @typedef {import("../../core/counts.js").Counts} Counts */
/** @typedef {import("./figures.js").Figure} Figure */
/** @typedef {{ figure: Figure, table?: Counts }} Suspect Without it there is a fit: `table`, if only one. */
/**
 * @typedef {object} Outcome
 * @property {"searching" | "one" | "several" | "many" | "insufficient" | "none" | "refused"} kind
 * @property {Counts[]} tables Every table that fits, in order, for "one" and "several". Otherwise empty.
 * @property {Record<import("../../core/counts.js").Cell, number[]>} [ranges] Over every table that fits.
 * @property {string[]} [wanted] The attributes that would help.
 * @property {Suspect[]} [suspects]
 * @property {boolean} [areAllSuspects] No other figure is one.
 * @property {string[]} [setAside] The figures that only repeat the rounded rates, and that a listed table lacks.
 * @property {boolean} [restsOnRatio] More tables fit without the likelihood ratios, whose source cannot be checked.
 */

export const MOST_TABLES = 1000;
export const MOST_STEPS = 200_000;

/** @param {Counts[]} tables */
const rangesOf = (tables) =>
  byCell((cell) => [Math.min, Math.max].map((pick) => pick(...tables.map((table) => table[cell]))));

/**
 * Fills in an outcome: first its kind, and then what takes further searches.
 * @param {Figure[]} given
 * @param {Outcome} outcome
 * @returns {import("../../core/work.js").Work<Outcome>}
 */
export function* rebuild(given, outcome = { kind: "searching", tables: [] }) {
  /** @type {Figure[]} */
  const repeated = echoes(given);
  const figures = given.filter((figure) => !repeated.includes(figure));
  const missing = lacking(figures);
  // Too few figures may still settle a small study, but a large one is not worth the wait.
  const allowance = { steps: missing.length ? MOST_STEPS / 2 : MOST_STEPS };
  const { tables, isAll } = yield* search(figures, MOST_TABLES + 1, allowance);

  if (isAll && !tables.length) {
    outcome.kind = "none";
    Object.assign(outcome, yield* suspectsAmong(figures));
  } else if (isAll && tables.length <= MOST_TABLES) {
    outcome.kind = tables.length > 1 ? "several" : "one";
    outcome.tables = tables.sort((a, b) => a.tp - b.tp || a.fn - b.fn || a.fp - b.fp || a.tn - b.tn);
    outcome.ranges = rangesOf(tables);
    outcome.wanted = narrowing(tables);
    const unmet = repeated.filter((figure) => tables.some((table) => !fits([figure], table)));
    if (unmet.length) outcome.setAside = unmet.map(({ name }) => name);
    if (yield* restsOnRatio(figures, tables.length)) outcome.restsOnRatio = true;
  } else if (missing.length) {
    outcome.kind = "insufficient";
    outcome.wanted = missing;
  } else if (tables.length > MOST_TABLES) {
    outcome.kind = "many";
    const ends = yield* extremes(figures, tables[0], allowance);
    outcome.ranges = ends && rangesOf(ends);
    outcome.wanted = narrowing(ends ?? tables);
  } else outcome.kind = "refused";
  return outcome;
}

/**
 * Papers often work a likelihood ratio out from their rounded rates, and such a ratio can rule out the true table.
 * Only with both rates can `echoes` tell whether it was.
 * @param {Figure[]} figures
 * @param {number} count Of the tables that fit them all.
 */
function* restsOnRatio(figures, count) {
  const others = figures.filter((figure) => !(figure.name.startsWith("lr-") && "digits" in figure));
  const hasRates = ["recall", "specificity"].every((rate) => figures.some(({ name }) => name === rate));
  if (hasRates || others.length === figures.length) return false;
  const { tables } = yield* search(others, count + 1, { steps: MOST_STEPS / 2 });
  return tables.length > count;
}

/**
 * The figures of which dropping one alone leaves a fit.
 * @param {Figure[]} figures
 */
function* suspectsAmong(figures) {
  /** @type {Suspect[]} */
  const suspects = [];
  let areAllSuspects = true;
  for (const figure of figures) {
    const others = figures.filter((other) => other !== figure);
    const { tables, isAll } = yield* search(others, 2, { steps: MOST_STEPS / figures.length });
    if (tables.length) suspects.push({ figure, table: isAll && tables.length < 2 ? tables[0] : undefined });
    else areAllSuspects &&= isAll;
  }
  return { suspects, areAllSuspects };
}
