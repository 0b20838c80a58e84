// Questions whose answer is worked out from one matrix.
import { ROWS, total } from "../../core/counts.js";
import { asShare, asValue, fact, metricName, percent } from "../../core/facts.js";
import { registry } from "../../core/registry.js";
import { isShare } from "../../core/terms.js";
import { metricValue } from "./metric-value.js";
import { digitsOf } from "./question.js";
import { floatValue, roughValues } from "./values.js";
import { definition, lineName, opening, termsOf, worked } from "./wording.js";

/** @typedef {import("./question.js").Kind} Kind */

/** @type {Kind} */
function compute(draw, id) {
  const study = draw.study();
  const question = { story: opening(study.scene), ...metricValue(id, study, draw.knows) };
  const { precision, recall } = roughValues(study.counts);
  if (id === "f1" && precision && recall) {
    question.slips.unshift({
      value: (precision + recall) / 2,
      why: fact("quiz.compute.plainMean"),
      name: fact("quiz.slip.name.plainMean"),
    });
  }
  return question;
}

/** @type {Kind} */
function baseRate(draw, id) {
  const study = draw.study(true);
  const { scene, counts } = study;
  const [positives, negatives] = ROWS.map((row) => total(counts, row));
  const all = total(counts);
  const terms = termsOf(scene);
  const rates = {
    prevalence: percent(positives / all),
    recall: percent(counts.tp / positives),
    alarmRate: percent(counts.fp / negatives),
  };
  return {
    ...metricValue(id, study, draw.knows),
    withheld: true,
    story: [scene.setting, fact("quiz.baseRate.story", { ...terms, ...rates })],
    prompt: fact("quiz.baseRate.prompt", terms),
    hint: fact("quiz.baseRate.hint", { ...terms, all }),
    solution: [
      fact("quiz.baseRate.solution", { ...terms, ...counts, all, positives, negatives }),
      worked(id, counts),
    ],
  };
}

/** @type {Kind} */
function majorityBaseline(draw, id) {
  const { scene, counts, labels } = draw.study(true);
  const [fn, tn] = ROWS.map((row) => total(counts, row));
  if (!fn || fn >= tn) return false;
  const alwaysNegative = { tp: 0, fn, fp: 0, tn };
  const [baseline, score] = [alwaysNegative, counts].map((each) => floatValue(id, each));
  const digits = digitsOf({ answer: baseline, scale: "share" }) + 1;
  return {
    story: opening(scene),
    counts,
    labels,
    prompt: fact("quiz.baseline.prompt", { ...termsOf(scene), negative: labels[1], metric: metricName(id) }),
    answer: baseline,
    isShare: isShare(id),
    scale: "share",
    slips: [
      { value: score, why: fact("quiz.baseline.slip.model"), name: fact("quiz.baseline.slipName.model") },
      {
        value: 1 - baseline,
        why: fact("quiz.baseline.slip.wrong"),
        name: fact("quiz.baseline.slipName.wrong"),
      },
      { value: 0.5, why: fact("quiz.baseline.slip.coin"), name: fact("quiz.baseline.slipName.coin") },
    ],
    hint: fact("quiz.baseline.hint"),
    solution: [
      fact("quiz.baseline.solution", {
        negatives: tn,
        worked: worked(id, alwaysNegative, digits),
        score: asValue(id, score, digits),
      }),
      score <= baseline &&
        counts.tp > counts.fn &&
        counts.tn > counts.fp &&
        fact("quiz.baseline.stillUseful", { metric: metricName(id) }),
    ],
  };
}

/** @type {Kind} */
function odds(draw) {
  const scene = draw.scenario();
  const against = draw.pick([3, 4, 9, 19]);
  const ratio = draw.pick([0.2, 0.25, 0.5, 2, 4, 5, 6, 8, 12]);
  const [before, after] = [1 / (1 + against), ratio / (ratio + against)];
  const given = { before: percent(before), ratio };
  return {
    story: [
      scene.setting,
      fact("quiz.odds.before", { ...termsOf(scene), ...given }),
      fact(ratio > 1 ? "quiz.odds.positive" : "quiz.odds.negative", given),
    ],
    prompt: fact("quiz.odds.prompt"),
    answer: after,
    isShare: true,
    scale: "share",
    slips: [
      { value: before * ratio, why: fact("quiz.odds.slip.probability") },
      { value: ratio / against, why: fact("quiz.odds.slip.odds") },
      { value: before, why: fact("quiz.odds.slip.before") },
    ],
    hint: fact("quiz.odds.hint"),
    solution: fact("quiz.odds.solution", {
      ...given,
      against,
      sum: ratio + against,
      after: asShare(after),
    }),
  };
}

/** @type {Kind} */
function sampleSize(draw, id) {
  const { scene, counts, labels } = draw.study();
  const { numerator, denominator } = registry.metrics[id];
  const [k, n] = [numerator, denominator].map((cells) => total(counts, cells));
  if (!n) return false;
  const [metric, all] = [metricName(id), total(counts)];
  return {
    story: [opening(scene), fact("quiz.sampleSize.story", { metric })],
    counts,
    labels,
    metric: id,
    prompt: fact("quiz.sampleSize.prompt"),
    answer: n,
    scale: "count",
    slips: [
      { value: all, why: fact("quiz.sampleSize.slip.table", { metric }) },
      { value: k, why: fact("quiz.sampleSize.slip.successes") },
    ],
    hint: definition(id),
    solution: fact("quiz.sampleSize.solution", {
      metric,
      line: lineName(denominator, labels),
      n,
      all,
      ...termsOf(scene),
    }),
  };
}

export { baseRate as "base-rate", compute, majorityBaseline as baseline, odds, sampleSize as "sample-size" };
