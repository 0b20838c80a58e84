// Questions that ask what a change does to a metric. The registry's formula gives the answer.
import { byCell, ROWS, symbolOf, total } from "../../core/counts.js";
import { decimalText } from "../../core/display.js";
import { asValue, fact, metricName } from "../../core/facts.js";
import { inOrder, MOST_DIGITS } from "./question.js";
import { exactValue, floatValue } from "./values.js";
import { filledFormula, formulaOf, opening, termsOf } from "./wording.js";

/** @typedef {import("./question.js").Kind} Kind */
/** @typedef {import("../../core/counts.js").Counts} Counts */
/** @typedef {import("../../core/facts.js").Fact} Fact */

/** @type {(id: string, counts: Counts, digits: number) => Fact} */
const shown = (id, counts, digits) => asValue(id, exactValue(id, counts), digits);

/** @type {(id: string, before: Counts, after: Counts) => number} */
const movement = (id, before, after) => Math.sign(floatValue(id, after) - floatValue(id, before));

/**
 * The decimal places at which each change is still there, if there are any and all values are finite. Drawn counts
 * must do with three, since others can be drawn.
 * @param {string} id
 * @param {ReturnType<import("./draw.js").Draw["study"]>} study
 * @param {Counts[]} outcomes
 */
function tellingDigits(id, { scene, counts }, outcomes) {
  if (![counts, ...outcomes].every((each) => Number.isFinite(floatValue(id, each)))) return undefined;
  const changed = outcomes.filter((after) => movement(id, counts, after));
  /** @type {(each: Counts, digits: number) => string | undefined} */
  const text = (each, digits) => decimalText(exactValue(id, each), digits);
  for (let digits = 3; digits <= (scene.counts ? MOST_DIGITS : 3); digits++)
    if (changed.every((after) => text(after, digits) !== text(counts, digits))) return digits;
  return undefined;
}

/**
 * @param {string} id
 * @param {ReturnType<import("./draw.js").Draw["study"]>} study
 * @param {Counts} after
 * @param {Fact} change What happens, in the story's terms.
 * @param {Fact} effect What that does to the cells.
 * @param {Fact} [caveat] Ends the solution.
 */
function prediction(id, { scene, counts, labels }, after, change, effect, caveat) {
  const digits = tellingDigits(id, { scene, counts, labels }, [after]);
  if (!digits) return false;
  const metric = metricName(id);
  const result = {
    metric,
    from: shown(id, counts, digits),
    filled: filledFormula(id, after),
    to: shown(id, after, digits),
  };
  return {
    story: [opening(scene), change],
    counts,
    labels,
    metric: id,
    prompt: fact("quiz.change.prompt", { metric }),
    hint: effect,
    ...inOrder(
      ["rises", "stays", "falls"].map((way) => fact(`quiz.change.choice.${way}`)),
      1 - movement(id, counts, after),
      [effect, fact("quiz.change.solution", result), caveat],
      [effect, fact("quiz.change.nudge", { formula: formulaOf(id) })],
    ),
  };
}

/** @type {Kind} */
function shift(draw, id) {
  const study = draw.study();
  const [row, times] = [draw.pick([0, 1]), draw.pick([3, 4, 5])];
  const { counts, scene } = study;
  if (!ROWS.every((cells) => total(counts, cells))) return false;
  const [first, second] = ROWS[row].map(symbolOf);
  return prediction(
    id,
    study,
    byCell((cell) => counts[cell] * (ROWS[row].includes(cell) ? times : 1)),
    fact(row ? "quiz.shift.lower" : "quiz.shift.higher", {
      ...termsOf(scene),
      times,
      label: scene.classes[row],
    }),
    fact("quiz.shift.effect", { first, second, times }),
    fact("quiz.shift.caveat"),
  );
}

/** @type {Kind} */
function pad(draw, id) {
  const study = draw.study();
  const more = draw.pick([200, 500, 900]);
  return prediction(
    id,
    study,
    { ...study.counts, tn: study.counts.tn + more },
    fact("quiz.pad.story", { ...termsOf(study.scene), more }),
    fact("quiz.pad.effect", { more }),
  );
}

/** @type {Kind} */
function threshold(draw, id) {
  const { scene, counts, labels } = draw.study();
  const step = draw.pick([1, -1]);
  const { tp, fn, fp, tn } = counts;
  if (!(tp && fn && fp && tn)) return false;
  // The next case to cross the threshold may be of either class.
  const outcomes = [
    { tp: tp + step, fn: fn - step, fp, tn },
    { tp, fn, fp: fp + step, tn: tn - step },
  ];
  const digits = tellingDigits(id, { scene, counts, labels }, outcomes);
  if (!digits) return false;
  const ways = outcomes.map((after) => movement(id, counts, after));
  const [from, ifPositive, ifNegative] = [counts, ...outcomes].map((each) => shown(id, each, digits));
  const move = step > 0 ? "lowered" : "raised";
  const effect = fact(`quiz.threshold.effect.${move}`);
  const metric = metricName(id);
  return {
    story: [opening(scene), fact(`quiz.threshold.story.${move}`, termsOf(scene))],
    counts,
    labels,
    metric: id,
    prompt: fact("quiz.threshold.prompt", { metric }),
    hint: effect,
    ...inOrder(
      ["fixed", "rises", "falls", "either"].map((way) => fact(`quiz.threshold.choice.${way}`)),
      (ways.includes(1) ? 1 : 0) + (ways.includes(-1) ? 2 : 0),
      [effect, fact("quiz.threshold.solution", { metric, from, ifPositive, ifNegative })],
      [effect, fact("quiz.threshold.nudge", { formula: formulaOf(id) })],
    ),
  };
}

export { pad, shift, threshold };
