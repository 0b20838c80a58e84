// Questions on what to make of the numbers: costs, choices of metric, and claims.
import { asValue, cellName, cellPlural, fact, metricName, percent } from "../../core/facts.js";
import { registry } from "../../core/registry.js";
import { firstIsRight, inOrder } from "./question.js";
import { exactValue, othersThan, roughValues } from "./values.js";
import { conditional, formulaOf, lineOf, opening, worked } from "./wording.js";

/** @typedef {import("./question.js").Kind} Kind */

/** The costlier error, then the other.
 * @param {{ costly: "fp" | "fn" }} scene
 * @returns {import("../../core/counts.js").Cell[]} */
const errors = ({ costly }) => [costly, costly === "fp" ? "fn" : "fp"];

/** @type {Kind} */
function choose(draw, ...ids) {
  const scene = draw.scenario();
  const [worse, milder] = errors(scene);
  /** @param {string} id */
  function fit(id) {
    const [seesWorse, seesMilder] = [worse, milder].map((cell) =>
      registry.metrics[id].denominator.includes(cell),
    );
    if (!seesWorse) return "blind";
    return seesMilder ? "both" : "fitting";
  }
  const right = ids.find((id) => fit(id) === "fitting");
  if (!right) return false;
  const cells = { worse: cellName(worse), milder: cellPlural(milder) };
  return {
    story: [opening(scene), scene.stakes],
    prompt: fact("quiz.choose.prompt"),
    hint: fact("quiz.choose.hint"),
    ...firstIsRight(
      draw,
      [right, ...ids.filter((id) => fit(id) !== "fitting")].map((id) => [
        metricName(id),
        fact(`quiz.choose.why.${fit(id)}`, { metric: metricName(id), formula: formulaOf(id), ...cells }),
      ]),
    ),
  };
}

/** @type {Kind} */
function beta(draw) {
  const scene = draw.scenario();
  const scores = ["half", "one", "two"];
  const right = scene.costly === "fp" ? "half" : "two";
  return {
    story: [opening(scene), scene.stakes],
    prompt: fact("quiz.beta.prompt"),
    hint: fact("quiz.beta.hint"),
    choices: scores.map((score) => ({
      text: fact(`quiz.beta.choice.${score}`),
      why: fact(`quiz.beta.why.${score}`),
      right: score === right,
    })),
    solution: [
      fact("quiz.beta.solution", { cell: cellName(scene.costly) }),
      fact(`quiz.beta.why.${right}`),
      fact("quiz.beta.noPrice"),
    ],
  };
}

/** @type {Kind} */
function cheaperModel(draw) {
  const scene = draw.scenario();
  const [worse, milder] = errors(scene);
  const price = draw.pick([2, 3, 5, 10]);
  const few = draw.shuffle([2, 4, 5, 6, 8, 10, 12]);
  const many = draw.shuffle([10, 15, 20, 25, 30, 40, 50]);
  const models = ["A", "B"].map((model, i) => ({
    model,
    price,
    dear: few[i],
    cheap: many[i],
    cost: price * few[i] + many[i],
  }));
  const [a, b] = models;
  // Merely counting the errors must point to the wrong model.
  if ((a.cost - b.cost) * (a.dear + a.cheap - b.dear - b.cheap) >= 0) return false;
  return {
    story: [
      opening(scene),
      fact("quiz.cost.story", { worse: cellName(worse), milder: cellName(milder), price }),
    ],
    table: [
      [fact("quiz.cost.heading"), cellPlural(worse), cellPlural(milder)],
      ...models.map(({ model, dear, cheap }) => [model, dear, cheap]),
    ],
    prompt: fact("quiz.cost.prompt"),
    hint: fact("quiz.cost.hint"),
    ...inOrder(
      [...models.map(({ model }) => fact("quiz.cost.model", { model })), fact("quiz.cost.same")],
      a.cost < b.cost ? 0 : 1,
      [...models.map((model) => fact("quiz.cost.sum", model)), fact("quiz.cost.solution")],
      fact("quiz.cost.nudge", { worse: cellName(worse), price }),
    ),
  };
}

/** @type {Kind} */
function claim(draw, id) {
  const { scene, counts, labels } = draw.study(id === "accuracy" || undefined);
  const values = roughValues(counts);
  const rates = othersThan(id).filter((other) => {
    const { proportion, denominator } = registry.metrics[other];
    return proportion && lineOf(denominator) >= 0 && values[other] >= 0 && draw.knows(other);
  });
  // The number is misread as a rate that shares its top cell.
  const misread = draw.pick(rates.filter((other) => `${registry.metrics[other].numerator}` === "tp"));
  /**
   * @param {string} quoted The metric whose value is given.
   * @param {string} read The metric that the sentence describes.
   */
  function statement(quoted, read) {
    const { numerator, denominator } = registry.metrics[read];
    const value = exactValue(quoted, counts);
    return fact("quiz.claim.statement", {
      metric: metricName(quoted),
      value: asValue(quoted, value, 2),
      share: percent(value),
      ...conditional(scene, numerator[0], denominator),
    });
  }
  const sound = draw.shuffle(rates.filter((other) => other !== misread)).slice(0, 3);
  const isTelling = sound.length > 0 && Math.abs(values[id] - values[misread]) > 0.1;
  if (!isTelling) return false;
  const confusion = fact("quiz.claim.misleads", { described: metricName(misread), quoted: metricName(id) });
  return {
    story: opening(scene),
    counts,
    labels,
    metric: misread,
    prompt: fact("quiz.claim.prompt"),
    hint: fact("quiz.claim.hint"),
    ...firstIsRight(draw, [
      [statement(id, misread), [confusion, worked(misread, counts)]],
      ...sound.map((other) => [statement(other, other), [fact("quiz.claim.holds"), worked(other, counts)]]),
    ]),
  };
}

export { beta, cheaperModel as cost, choose, claim };
