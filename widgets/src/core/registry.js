// The registry as Python compiled it: see generator/fourfold/pages/scripts.py.

/** @typedef {import("./counts.js").Cell} Cell */

/**
 * What a compiled formula needs of a kind of number.
 * @template T
 * @typedef {{ number: (value: number) => T }
 *   & Record<"add" | "sub" | "mul" | "div" | "pow" | "min" | "max", (a: T, b: T) => T>
 *   & Record<"neg" | "sqrt" | "abs" | "settle", (a: T) => T>} Arithmetic
 */

/**
 * @typedef {object} Metric
 * @property {string} name
 * @property {string} [question]
 * @property {"row" | "column" | "table"} family
 * @property {"higher" | "lower" | "neither"} better
 * @property {[number, number]} [range]
 * @property {<T>(arithmetic: Arithmetic<T>, variables: Record<Cell | "n" | "beta", T>) => T} compute
 * @property {string[]} working The formula in cells, as one line or as numerator and denominator.
 * @property {Cell[]} numerator
 * @property {Cell[]} denominator
 * @property {boolean} [proportion] It is k out of n: the numerator's cells out of the denominator's.
 * @property {[Cell[], string][]} [undefinedWhen] Cells that are zero, and what that means.
 * @property {[Cell[], string][]} [infiniteWhen]
 * @property {number} [convention]
 * @property {"log"} [interval]
 * @property {boolean} [folded]
 */

/**
 * @typedef {object} Preset
 * @property {string} name
 * @property {import("./counts.js").Counts} counts
 * @property {[string, string]} labels
 * @property {string} unit
 */

/**
 * A setting for questions: see docs/scenarios.yml.
 * @typedef {Record<"setting" | "stakes", string> & Record<"unit" | "classes" | "verdicts", string[]>
 *   & { costly: "fp" | "fn", rare: boolean }} Scenario
 */

/**
 * @typedef {object} Practice
 * @property {Scenario[]} scenarios
 * @property {Record<string, string[][]>} aliases Other names of cells and metrics, with a field that uses each.
 * @property {string[]} capitalised The metrics whose aliases do not show their name in lower case.
 */

/**
 * @typedef {object} Registry
 * @property {Record<Cell, string>} cells Each cell's name.
 * @property {Record<string, Metric>} metrics
 * @property {Record<string, Preset>} presets
 * @property {Record<string, string>} [summaries] Each summary's name; in the full script only.
 * @property {Practice} [practice] What the quiz needs; in the full script only.
 * @property {string} [site] The address of the site that built the script, ending in a slash.
 */

export const registry = FOURFOLD_REGISTRY;
