// Questions that ask what a change does to a metric. The registry's formula gives the answer.
import { byCell, ROWS } from "../counts.js";
import { decimal } from "../display.js";
import { registry } from "../registry.js";
import { inOrder } from "./question.js";
import { exactValue, floatValue } from "./values.js";
import { formulaOf, nameOf, opening } from "./wording.js";

/** @typedef {import("../counts.js").Counts} Counts */
/** @typedef {ReturnType<import("./draw.js").Draw["study"]>} Study */

/**
 * @param {string} id
 * @param {Counts} counts
 */
const shown = (id, counts) => decimal(exactValue(id, counts));

/**
 * @param {string} id
 * @param {Counts} before
 * @param {Counts} after
 */
const movement = (id, before, after) => Math.sign(floatValue(id, after) - floatValue(id, before));

/**
 * @param {string} id
 * @param {Study} study
 * @param {Counts} after
 * @param {string} change What happens, in the story's terms.
 * @param {string} effect What that does to the cells.
 */
function prediction(id, { scene, counts, labels }, after, change, effect) {
  const way = movement(id, counts, after);
  const [from, to] = [counts, after].map((each) => shown(id, each));
  return (
    (way === 0 || from !== to) && {
      story: `${opening(scene)} ${change}`,
      counts,
      labels,
      metric: id,
      prompt: `What happens to the ${nameOf(id)}?`,
      hint: effect,
      ...inOrder(
        ["It rises", "It stays the same", "It falls"],
        1 - way,
        `${effect} ${registry.metrics[id].name} was ${from} and is now ${formulaOf(id, after)} = ${to}.`,
        `${effect} Follow that through ${formulaOf(id)}.`,
      ),
    }
  );
}

/** @type {Record<string, import("./question.js").Kind>} */
export const changeQuestions = {
  shift(draw, id) {
    const study = draw.study();
    const [row, times] = [draw.pick([0, 1]), draw.pick([3, 4, 5])];
    const { counts, labels, scene } = study;
    return prediction(
      id,
      study,
      byCell((cell) => counts[cell] * (ROWS[row].includes(cell) ? times : 1)),
      `Elsewhere, prevalence is ${row ? "lower" : "higher"}: ${times} times as many ${scene.unit[1]} are ${labels[row]}, and the other class is the same size. The method, and the mix of easy and hard cases within each class, are unchanged.`,
      `${ROWS[row].map((cell) => cell.toUpperCase()).join(" and ")} are both multiplied by ${times}.`,
    );
  },

  pad(draw, id) {
    const study = draw.study();
    const { scene, counts } = study;
    const more = draw.pick([200, 500, 900]);
    return prediction(
      id,
      study,
      { ...counts, tn: counts.tn + more },
      `Another ${more} ${scene.unit[1]} are added. All are ${scene.classes[1]}, and all are ${scene.verdicts[1]}.`,
      `Only TN changes: it grows by ${more}.`,
    );
  },

  threshold(draw, id) {
    const { scene, counts, labels } = draw.study();
    const step = draw.pick([1, -1]);
    const { tp, fn, fp, tn } = counts;
    // The next case to cross the threshold may be of either class.
    const outcomes = [
      { tp: tp + step, fn: fn - step, fp, tn },
      { tp, fn, fp: fp + step, tn: tn - step },
    ];
    const ways = outcomes.map((after) => movement(id, counts, after));
    const [from, first, second] = [counts, ...outcomes].map((each) => shown(id, each));
    const effect = `Cases can only move ${step > 0 ? "from FN to TP and from TN to FP" : "from TP to FN and from FP to TN"}.`;
    return (
      [first, second].every((to, i) => !ways[i] === (to === from)) && {
        story: `${opening(scene)} A case is ${scene.verdicts[0]} when its score reaches a threshold. The threshold is now ${step > 0 ? "lowered" : "raised"}, on the same cases.`,
        counts,
        labels,
        metric: id,
        prompt: `What can happen to the ${nameOf(id)}?`,
        hint: effect,
        ...inOrder(
          [
            "It cannot change",
            "It can rise, but not fall",
            "It can fall, but not rise",
            "It can rise or fall",
          ],
          +ways.includes(1) + 2 * +ways.includes(-1),
          `${effect} ${registry.metrics[id].name} is ${from}. If one positive crosses, it is ${first}. If one negative crosses instead, it is ${second}.`,
          `${effect} Try each move alone in ${formulaOf(id)}: either could come first.`,
        ),
      }
    );
  },
};
