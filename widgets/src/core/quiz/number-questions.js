// Questions whose answer is worked out from one matrix.
import { ROWS, total } from "../counts.js";
import { decimal, grouped, percent } from "../display.js";
import { registry } from "../registry.js";
import { metricSlips } from "./slips.js";
import { floatValue, roughValues } from "./values.js";
import { formulaOf, lineName, nameOf, opening, worked } from "./wording.js";

/**
 * @param {string} id
 * @param {Omit<ReturnType<import("./draw.js").Draw["study"]>, "scene">} study
 */
export function metricValue(id, { counts, labels }) {
  const { range, proportion, question } = registry.metrics[id];
  return {
    counts,
    labels,
    metric: id,
    answer: floatValue(id, counts),
    scale: /** @type {"share" | "ratio"} */ (proportion || range?.[1] === 1 ? "share" : "ratio"),
    slips: metricSlips(id, counts, labels),
    prompt: `What is ${nameOf(id).includes("'") ? "" : "the "}${nameOf(id)}?`,
    hint: `${question ?? ""} The formula is ${formulaOf(id)}.`.trim(),
    solution: worked(id, counts),
  };
}

/** @type {Record<string, import("./question.js").Kind>} */
export const numberQuestions = {
  compute(draw, id) {
    const study = draw.study();
    const question = { story: opening(study.scene), ...metricValue(id, study) };
    const { precision, recall } = roughValues(study.counts);
    if (id === "f1" && precision && recall) {
      question.slips.unshift({
        value: (precision + recall) / 2,
        why: "That is the ordinary mean of precision and recall. F1 is their harmonic mean, which lies nearer the smaller one.",
      });
    }
    return question;
  },

  "base-rate"(draw, id) {
    const study = draw.study(true);
    const { scene, counts } = study;
    const [positives, negatives] = ROWS.map((row) => total(counts, row));
    const [all, sick, well, tp, fp] = [total(counts), positives, negatives, counts.tp, counts.fp].map(
      grouped,
    );
    const [[one, many], [positive, negative], [flag]] = [scene.unit, scene.classes, scene.verdicts];
    return {
      ...metricValue(id, study),
      withheld: true,
      story: `${scene.setting} Suppose that ${percent(positives / total(counts))} of ${many} are ${positive}. Of those, ${percent(counts.tp / positives)} are ${flag}. So are ${percent(counts.fp / negatives)} of those that are ${negative}.`,
      prompt: `One ${one} is ${flag}. What is the chance that this ${one} is ${positive}?`,
      hint: `Picture ${all} ${many}. How many are rightly ${flag}, and how many wrongly?`,
      solution: `Of ${all} ${many}, ${sick} are ${positive} and ${tp} of them are ${flag}. Of the other ${well}, ${fp} are ${flag} too. ${worked(id, counts)}`,
    };
  },

  baseline(draw, id) {
    const { scene, counts, labels } = draw.study(true);
    const [fn, tn] = ROWS.map((row) => total(counts, row));
    const lazy = { tp: 0, fn, fp: 0, tn };
    const values = [lazy, counts].map((each) => floatValue(id, each));
    return {
      story: opening(scene),
      counts,
      labels,
      prompt: `What ${nameOf(id)} would you get by predicting “${labels[1]}” every time?`,
      answer: values[0],
      scale: "share",
      slips: [
        {
          value: values[1],
          why: "That is the score of the model in the table.",
        },
        { value: 1 - values[0], why: "That is the share that the rule gets wrong." },
        {
          value: 0.5,
          why: "That is what a coin gets. The rule is right on the whole of the larger class.",
        },
      ],
      hint: "Move every case into the right-hand column.",
      solution: `The rule is right on all ${grouped(tn)} negatives and finds no positive. ${worked(id, lazy)} The model in the table scores ${decimal(values[1])}.`,
    };
  },

  odds(draw) {
    const scene = draw.scenario();
    const against = draw.pick([3, 4, 9, 19]);
    const ratio = draw.pick([0.2, 0.25, 0.5, 2, 4, 5, 6, 8, 12]);
    const [before, after] = [1 / (1 + against), ratio / (ratio + against)];
    return {
      story: `${scene.setting} Before the result, one ${scene.unit[0]} has a ${percent(before)} chance of being ${scene.classes[0]}. The result is ${ratio > 1 ? "positive" : "negative"}, with a likelihood ratio of ${ratio}.`,
      prompt: "What is the chance now?",
      answer: after,
      scale: "share",
      slips: [
        {
          value: before * ratio,
          why: "You multiplied the probability. A likelihood ratio multiplies the odds.",
        },
        {
          value: ratio / against,
          why: "Those are the new odds. One step is left: probability = odds / (1 + odds).",
        },
        { value: before, why: "That is the chance before the result." },
      ],
      hint: "Turn the chance into odds, multiply by the ratio, and turn the odds back into a chance.",
      solution: `${percent(before)} is odds of 1 to ${against}. Times ${ratio}, that is ${ratio} to ${against}: a chance of ${ratio} / ${ratio + against} = ${decimal(after)}.`,
    };
  },

  "sample-size"(draw, id) {
    const { scene, counts, labels } = draw.study();
    const { name, numerator, denominator } = registry.metrics[id];
    const [k, n] = [numerator, denominator].map((cells) => total(counts, cells));
    return {
      story: `${opening(scene)} You want a confidence interval for ${nameOf(id)}, which is k successes out of n cases.`,
      counts,
      labels,
      metric: id,
      prompt: "What is n?",
      answer: n,
      scale: "count",
      slips: [
        { value: total(counts), why: `That is the whole table, and only some of it bears on ${nameOf(id)}.` },
        { value: k, why: "That is k, the successes. The failures count towards n too." },
      ],
      hint: `${name} is ${formulaOf(id)}.`,
      solution: `${name} divides by ${lineName(denominator, labels)}, so it rests on ${grouped(n)} of the ${grouped(total(counts))} ${scene.unit[1]}.`,
    };
  },
};
