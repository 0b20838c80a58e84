// What a model has to say, with no language in it. `ui/speaker.js` puts a fact into words.
import { toFloat } from "./exact.js";

/** @typedef {import("./exact.js").Exact} Exact */
/** @typedef {import("./counts.js").Cell} Cell */
/** @typedef {Record<string, Text>} Args */
/** @typedef {{ metric: string, field: "name" | "label" | "short" | "default", usual?: Text }} MetricFact */
/**
 * @typedef {{ key: string, args?: Args }
 *   | { value: Exact | number, digits: number, isPercent?: boolean, isShare?: boolean, of?: string,
 *       gap?: "named" | "bare" }
 *   | MetricFact
 *   | { pattern: Text, args: Args }
 *   | { called: [metric: string, name: string], yes: Text, no: Text }
 *   | { cell: Cell, isPlural?: boolean }
 *   | { path: (string | number)[] }
 *   | { numeral: string }
 *   | { items: Text[], joiner?: string, lastJoiner?: string }} Fact
 */
/**
 * A string stands as it is: it is a symbol, or came from the reader. An array is a run of
 * sentences. `false` and `undefined` say nothing.
 * @typedef {Fact | string | number | false | undefined | Text[]} Text
 */

/**
 * A message from the catalogue. Write the key out, or its start up to a dot, so that the bundler can see it.
 * @param {string} key The folder of a words file, then the path within it.
 * @param {Args} [args]
 * @returns {Fact}
 */
export const fact = (key, args) => ({ key, args });

/**
 * A text of the edition's content, by its path in the registry. A language may have it in its own words.
 * @type {(...path: (string | number)[]) => Fact}
 */
export const content = (...path) => ({ path });

/** A text of the edition's that may hold placeholders. Any other braces in it stay as they are.
 * @type {(pattern: Text, args?: Args) => Fact} */
export const filledIn = (pattern, args = {}) => ({ pattern, args });

/** @type {(value: Exact | number, digits?: number) => Fact} */
export const decimal = (value, digits = 3) => ({ value, digits });

/** @type {(value: Exact | number, digits?: number) => Fact} */
export const percent = (value, digits = 0) => ({ value, digits, isPercent: true });

/** A number that is in neutral digits already, such as 0.5, 12.5% or 1 in 100. It gets no thousands marks.
 * @type {(text: string | number) => Fact} */
export const numeral = (text) => ({ numeral: `${text}` });

/** A decimal, or with `format="percent"` the same digits as a percentage.
 * @type {(value: Exact | number, digits?: number) => Fact} */
export const asShare = (value, digits = 3) => ({ value, digits, isShare: true });

/** A metric's value: a share if the metric is one, and otherwise a decimal.
 * @type {(metric: string, value: Exact | number, digits?: number) => Fact} */
export const asValue = (metric, value, digits = 3) => ({ value, digits, of: metric });

/** A difference in a metric. Percentages differ by points, which the bare form does not say.
 * @type {(metric: string, value: Exact | number, gap?: "named" | "bare") => Fact} */
export const asGap = (metric, value, gap = "named") => ({ ...asValue(metric, value), gap });

/**
 * A percentage with at least two significant digits.
 * @param {Exact} share
 */
export const chance = (share) =>
  percent(share, Math.max(1, -1 - Math.floor(Math.log10(toFloat(share) || 1))));

/** In the terms of the reader's field.
 * @type {(metric: string) => Fact} */
export const metricName = (metric) => ({ metric, field: "name" });

/** The name with the field's abbreviation: "Positive predictive value (PPV)".
 * @type {(metric: string) => Fact} */
export const metricLabel = (metric) => ({ metric, field: "label" });

/** For a tight place: the field's abbreviation or name, and otherwise `usual` or the registry's name.
 * @type {(metric: string, usual?: Text) => Fact} */
export const metricShort = (metric, usual) => ({ metric, field: "short", usual });

/** @type {(metric: string) => Fact} */
export const metricQuestion = (metric) => content("metrics", metric, "question");

/** @type {(cell: Cell) => Fact} */
export const cellName = (cell) => ({ cell });

/** @type {(cell: Cell) => Fact} */
export const cellPlural = (cell) => ({ cell, isPlural: true });

/** "a, b, c"
 * @type {(items: Text[]) => Fact} */
export const commaList = (items) => ({ items, joiner: "core.commaList" });

/** "a, b and c"
 * @type {(items: Text[]) => Fact} */
export const andList = (items) => ({ items, joiner: "core.commaList", lastJoiner: "core.list" });

/** Symbols and numbers that make up a formula.
 * @type {(items: Text[]) => Fact} */
export const runTogether = (items) => ({ items });

/** The classes' names where nobody has given any. */
export const PLAIN_LABELS = [fact("core.positive"), fact("core.negative")];
