// Questions on how a matrix was gathered, and on how far it can be trusted.
import { firstIsRight } from "./question.js";
import { opening } from "./wording.js";

/**
 * @param {(words: { many: string, positive: string, negative: string, flag: string, n: number }) => string[][]} write
 *   Gives the story, prompt and hint, then each choice with its reason, the right one first.
 * @returns {import("./question.js").Kind}
 */
const reasoning = (write) => (draw) => {
  const scene = draw.scenario();
  const [[, many], [positive, negative], [flag]] = [scene.unit, scene.classes, scene.verdicts];
  const [[story, prompt, hint], ...options] = write({
    many,
    positive,
    negative,
    flag,
    n: draw.pick([20, 30, 40, 50]),
  });
  return { story: `${opening(scene)} ${story}`, prompt, hint, ...firstIsRight(draw, options) };
};

export const studyQuestions = {
  width: reasoning(({ many, positive, n }) => [
    [
      `Recall is 0.8, measured on ${n * 2} ${many} that are ${positive}.`,
      "About how many positives in all would make its confidence interval half as wide?",
      "The width shrinks with the square root of the count.",
    ],
    [`${n * 8}`, "The width goes roughly as 1 / √n, so half the width takes four times the cases."],
    [`${n * 4}`, "Twice the cases leave about 71% of the width: 1 / √2."],
    [
      `${n * 2}, with more negatives`,
      "Recall never reads the negatives, so they cannot narrow its interval.",
    ],
  ]),

  "no-misses": reasoning(({ many, positive, flag, n }) => [
    [
      `In a random sample, ${n} ${many} are ${positive}, and all ${n} are ${flag}.`,
      "What does that say about the true recall?",
      "Could a method that sometimes misses do this?",
    ],
    [
      "It is probably high, but may be below 1",
      `A method with a recall of 0.95 would still find all ${n} in ${Math.round(100 * 0.95 ** n)}% of such samples.`,
    ],
    ["It is exactly 1", "That is the sample's recall. A rare miss may not have turned up yet."],
    ["Nothing at all", "It is real evidence: a low recall would almost never give this."],
  ]),

  auc: reasoning(({ n }) => [
    [
      `The area under the ROC curve is 0.${n + 45}. No two scores are equal.`,
      `What happens ${n + 45}% of the time?`,
      "The curve depends only on the order of the scores.",
    ],
    [
      "A random positive outscores a random negative",
      "The area is the share of positive–negative pairs that the scores put in the right order.",
    ],
    ["A prediction is right", "That is accuracy, which belongs to one threshold."],
    ["A positive prediction is right", "That is precision, which belongs to one threshold."],
  ]),

  "two-sites": reasoning(({ n }) => [
    [
      `Model A had a precision of 0.8 where ${n}% of cases were positive. Model B had 0.6 where 5% were.`,
      "Which model tells the classes apart better?",
      "Does precision depend on the model alone?",
    ],
    [
      "These figures cannot say",
      "Precision moves with prevalence, so it cannot rank models tried on different populations. Try both on the same cases.",
    ],
    ["Model A", "Its precision is higher, but so is the prevalence."],
    ["They are equally good", "The two figures come from different populations."],
  ]),

  paired: reasoning(({ many, n }) => [
    [
      `Two models judge the same ${n * 10} ${many}. You want to know whether one is really more accurate.`,
      "Which cases show which model is ahead?",
      "Which cases make the two scores differ?",
    ],
    [
      "Those that only one model gets right",
      "The whole gap in accuracy comes from the cases on which they disagree.",
    ],
    ["Those that both get right", "They add the same to both scores."],
    ["Those that both get wrong", "They take the same from both scores."],
  ]),

  overlap: reasoning(() => [
    [
      "Two models have different recalls, and their 95% intervals overlap a little.",
      "What follows?",
      "Each interval is about one model. What is the question about?",
    ],
    [
      "The difference needs an interval of its own",
      "Intervals can overlap while the interval of the difference excludes 0, so look at the difference itself.",
    ],
    ["The models are equally good", "Failing to show a difference does not show that there is none."],
    [
      "The difference cannot be significant",
      "It can be. Asking for no overlap is stricter than testing the difference.",
    ],
  ]),

  "case-control": reasoning(({ many, positive, negative, n }) => [
    [
      `A study draws ${n * 5} ${many} at random from those that are ${positive}, and as many from those that are ${negative}. In real use, 5% are ${positive}.`,
      "Which value cannot be carried over from the study's matrix to real use?",
      "The study chose its own row totals.",
    ],
    [
      "Precision",
      "Precision reads a column, which mixes the classes in the share that the study chose. Work it out again at the real prevalence.",
    ],
    ["Recall", "Recall reads one row, and that row is a fair sample of the positives."],
    ["Specificity", "Specificity reads one row, and that row is a fair sample of the negatives."],
  ]),

  verification: reasoning(({ many, flag, n }) => [
    [
      `The truth is checked for all ${many} that are ${flag}, but for only a random ${n}% of the rest. Unchecked cases are left out of the matrix.`,
      "What does that tend to do to the measured recall?",
      "Which column loses cases?",
    ],
    [
      "It comes out too high",
      "Every true positive is counted but many false negatives are not, so TP / (TP + FN) is flattered.",
    ],
    ["It comes out too low", "The cases left out are all predicted negative, so no true positive is lost."],
    ["Nothing", "The cases left out include misses, and recall needs those."],
  ]),

  tuned: reasoning(({ n }) => [
    [
      `An analyst tries ${n} thresholds on the test set, and reports the best F1 score among them.`,
      "What should you expect on new cases from the same source?",
      "Part of every measured score is luck.",
    ],
    [
      "A lower F1, on average",
      "Picking the best also picks its good luck, which does not repeat. Choose the threshold on one set and measure on another.",
    ],
    [
      "The same F1, on average",
      "That would hold if the threshold had been fixed before the test set was seen.",
    ],
    ["A higher F1, on average", "The threshold was fitted to the old cases, not the new ones."],
  ]),

  subgroups: reasoning(({ many, positive, flag, n }) => [
    [
      `Of ${n * 10} ${many} that are ${positive}, ${n * 9} are ${flag}: a recall of 0.9. One small group accounts for ${n} of the ${n * 10}.`,
      "How low could recall be in that group?",
      "Count the misses. Where could they all be?",
    ],
    [
      "0",
      `There are ${n} misses, and the group could hold every one. Only a matrix for each group would show it.`,
    ],
    ["0.8", "Compare the number of misses with the size of the group."],
    ["0.9", "That is the average over everyone. A group can lie far from it."],
  ]),
};
