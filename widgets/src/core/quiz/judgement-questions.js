// Questions on what to make of the numbers: costs, choices of metric, and claims.
import { decimal, grouped, percent } from "../display.js";
import { registry } from "../registry.js";
import { firstIsRight, inOrder } from "./question.js";
import { exactValue, othersThan, roughValues } from "./values.js";
import { cellName, facts, formulaOf, lineOf, nameOf, opening, worked } from "./wording.js";

/** @typedef {import("../counts.js").Cell} Cell */

/** The costlier error, then the other.
 * @param {import("../registry.js").Scenario} scene
 * @returns {Cell[]} */
const errors = ({ costly }) => [costly, costly === "fp" ? "fn" : "fp"];

/** @type {Record<string, import("./question.js").Kind>} */
export const judgementQuestions = {
  choose(draw, ...ids) {
    const scene = draw.scenario();
    const [worse, milder] = errors(scene);
    /** @param {string} id */
    const reads = (id) => [worse, milder].filter((cell) => registry.metrics[id].denominator.includes(cell));
    const right = ids.find((id) => `${reads(id)}` === worse);
    return (
      !!right && {
        story: `${opening(scene)} ${scene.stakes}`,
        prompt: "Which of these metrics tracks the costlier error, and only that error?",
        hint: "Name the costlier error, then look for it in each formula.",
        ...firstIsRight(
          draw,
          [right, ...ids.filter((id) => `${reads(id)}` !== worse)].map((id) => {
            const { name } = registry.metrics[id];
            const verdict =
              id === right
                ? `every ${cellName(worse)} lowers it. Keep an eye on the ${cellName(milder)}s too, since it ignores them`
                : reads(id)[1]
                  ? "it counts both errors alike"
                  : `it never sees a ${cellName(worse)}, the costlier error here`;
            return [name, `${name} is ${formulaOf(id)}: ${verdict}.`];
          }),
        ),
      }
    );
  },

  beta(draw) {
    const scene = draw.scenario();
    const weights = [
      "a false positive four times as heavily as a false negative",
      "both errors alike",
      "a false negative four times as heavily as a false positive",
    ];
    const choices = ["F0.5", "F1", "F2"].map((text, i) => ({
      text,
      why: `${text} weighs ${weights[i]}.`,
      right: i === (scene.costly === "fp" ? 0 : 2),
    }));
    return {
      story: `${opening(scene)} ${scene.stakes}`,
      prompt: "Which F-score leans towards the costlier error?",
      hint: "A β above 1 favours recall, and a β below 1 favours precision.",
      choices,
      solution: `The costlier error is a ${cellName(scene.costly)}. ${choices.find(({ right }) => right)?.why}`,
    };
  },

  cost(draw) {
    const scene = draw.scenario();
    const [worse, milder] = errors(scene);
    const price = draw.pick([2, 3, 5, 10]);
    const [few, many] = [
      [2, 4, 5, 6, 8, 10, 12],
      [10, 15, 20, 25, 30, 40, 50],
    ].map((pool) => draw.shuffle(pool));
    const costs = [0, 1].map((i) => price * few[i] + many[i]);
    const sums = [0, 1].map((i) => `${"AB"[i]} costs ${price} × ${few[i]} + ${many[i]} = ${costs[i]}.`);
    return (
      // Merely counting the errors must point to the wrong model.
      (costs[0] - costs[1]) * (few[0] + many[0] - few[1] - many[1]) < 0 && {
        story: `${opening(scene)} Two models are tried on the same cases. Count a ${cellName(worse)} as ${price} points of cost, and a ${cellName(milder)} as 1.`,
        table: [
          ["Model", ...[worse, milder].map((cell) => `${registry.cells[cell]}s`)],
          ...[0, 1].map((i) => ["AB"[i], grouped(few[i]), grouped(many[i])]),
        ],
        prompt: "Which model costs less?",
        hint: "Multiply each count by its cost, then add.",
        ...inOrder(
          ["Model A", "Model B", "They cost the same"],
          +(costs[1] < costs[0]),
          `${sums.join(" ")} The cheaper model makes more errors, so accuracy would pick the wrong one.`,
          `Counting errors is not enough: each ${cellName(worse)} counts ${price} times.`,
        ),
      }
    );
  },

  claim(draw, id) {
    const { scene, counts, labels } = draw.study(id === "accuracy" || undefined);
    const values = roughValues(counts);
    const rates = othersThan(id).filter((other) => {
      const { proportion, denominator } = registry.metrics[other];
      return proportion && lineOf(denominator) >= 0;
    });
    // The number is misread as a rate that shares its top cell.
    const misread = draw.pick(rates.filter((other) => `${registry.metrics[other].numerator}` === "tp"));
    /**
     * @param {string} quoted The metric whose value is given.
     * @param {string} read The metric that the sentence describes.
     */
    const sentence = (quoted, read) => {
      const { numerator, denominator } = registry.metrics[read];
      const [truth, verdict] = facts(scene, numerator[0]);
      const [given, sought] = lineOf(denominator) < 2 ? [truth, verdict] : [verdict, truth];
      return `${registry.metrics[quoted].name} is ${decimal(exactValue(quoted, counts), 2)}, so of the ${scene.unit[1]} that are ${given}, ${percent(exactValue(quoted, counts))} are ${sought}.`;
    };
    const sound = draw.shuffle(rates.filter((other) => other !== misread)).slice(0, 3);
    return (
      sound.length > 0 &&
      Math.abs(values[id] - values[misread]) > 0.1 && {
        story: opening(scene),
        counts,
        labels,
        metric: misread,
        prompt: "Each statement starts with a correct value, rounded. Which one goes on to mislead?",
        hint: "In each, find the group after “of the”. Does the metric divide by that group?",
        ...firstIsRight(draw, [
          [
            sentence(id, misread),
            `The second half describes ${nameOf(misread)}, not ${nameOf(id)}. ${worked(misread, counts)}`,
          ],
          ...sound.map((other) => [sentence(other, other), `That one holds. ${worked(other, counts)}`]),
        ]),
      }
    );
  },
};
