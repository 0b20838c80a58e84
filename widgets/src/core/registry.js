// The edition's data as Python compiled it: see generator/fourfold/scripts/data.py.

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
 * @property {boolean} [keepsCase] Its name keeps its capitals inside a sentence.
 * @property {string} [question]
 * @property {"row" | "column" | "table"} family
 * @property {"higher" | "lower" | "neither"} better
 * @property {[number, number]} [range]
 * @property {<T>(arithmetic: Arithmetic<T>, variables: Record<Cell | "n" | "beta", T>) => T} compute
 * @property {string[]} working The formula in cells, as one line or as numerator and denominator.
 * @property {boolean} [hasBeta] Its value depends on β.
 * @property {Cell[]} numerator
 * @property {Cell[]} denominator
 * @property {boolean} [proportion] It is k out of n: the numerator's cells out of the denominator's.
 * @property {boolean} [share] It is a share, though no proportion.
 * @property {Cell[][]} [undefinedWhen] Sets of cells that are all zero.
 * @property {Cell[][]} [infiniteWhen]
 * @property {number} [convention]
 * @property {"log"} [interval]
 * @property {boolean} [folded]
 */

/**
 * @typedef {object} Preset
 * @property {string} name
 * @property {import("./counts.js").Counts} counts
 * @property {[string, string]} labels
 */

/**
 * A setting for questions: see docs/scenarios.yml.
 * @typedef {Record<"setting" | "stakes", string> & Record<"unit" | "classes" | "verdicts", string[]>
 *   & { costly: "fp" | "fn", rare: boolean }} Scenario
 */

/**
 * See docs/challenges.yml.
 * @typedef {Record<"name" | "goal" | "lesson", string> & { positives: number, countsMoves: boolean,
 *   solvedWhen: [metric: string, comparison: "<" | "<=" | "=" | ">=" | ">", bound: number][] }} Challenge
 */

/**
 * See docs/samples.yml.
 * @typedef {{ name: string, separation: number, prevalence: number, size: number, levels?: number }} Sample
 */

/**
 * See docs/samples.yml.
 * @typedef {{ name: string, note: string, labels: string[], threshold?: number, groups: object[],
 *   ungrouped?: object }} Split
 */

/**
 * A script has each of these only if a manifest asks for it as `content`.
 * @typedef {object} Content
 * @property {Scenario[]} scenarios
 * @property {{ setting: string, classes: string[] }[]} sortings Settings with three classes.
 * @property {Record<string, { counts: import("./counts.js").Counts }>} tables A teacher's own, each with a scenario's words.
 * @property {Record<string, string[][]>} aliases Other names of cells and metrics, with a field that uses each.
 * @property {Record<string, Challenge>} challenges
 * @property {Record<string, Sample>} samples
 * @property {Record<string, Split>} splits
 * @property {{ labels: string[], matrix: number[][] }} sampleMatrix
 * @property {{ name: string, text: string }} sampleTable
 */

/**
 * @typedef {object} Registry
 * @property {Record<Cell, { name: string, plural?: string }>} cells
 * @property {Record<string, Metric>} metrics
 * @property {Record<string, Preset>} presets
 * @property {Record<string, Record<string, string>>} terms By field, the metrics' names that differ from the default,
 *   as they are written inside a sentence.
 * @property {Record<string, Record<string, string> | undefined>} abbreviations By field and metric.
 * @property {Record<string, string[] | undefined>} firstMetrics By field.
 * @property {Record<string, string | undefined>} firstPresets By field.
 * @property {Record<string, string>} words The messages that this script uses, by key.
 * @property {string} language The one that `words` and the content are in.
 * @property {Record<string, string>} languages The own name of each language that the site publishes, by its tag.
 * @property {string} fits What a file of words must have too, to serve this script.
 * @property {string} [site] The address of the site that built the script, ending in a slash.
 */

export const registry = FOURFOLD_REGISTRY;
