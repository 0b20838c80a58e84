import assert from "node:assert/strict";
import { test } from "node:test";
import { markMatrix, markNumber } from "../../widgets/src/quiz/model/marking.js";
import { metricValue } from "../../widgets/src/quiz/model/metric-value.js";
import { outcome, say } from "./support/words.js";

const counts = { tp: 30, fn: 10, fp: 20, tn: 140 };
const mark = (typed, id = "recall", change = {}) =>
  outcome(() =>
    markNumber(metricValue(id, { counts: { ...counts, ...change }, labels: ["ill", "healthy"] }), typed),
  );

test("every way of writing the answer is right", () => {
  const decimals = ["0.75", ".75", "0,75", "0.750", "0.745", "75%", " 75 % ", "75,0%", "75 percent"];
  for (const typed of [...decimals, "3/4", "30 / 40", "¾", "750/1,000", "30 out of 40", "3 in 4"]) {
    assert.equal(mark(typed).right, true, typed);
  }
});

test("an exact half may be rounded either way, but no further", () => {
  assert.deepEqual(
    ["0.12", "0.13", "0.131"].map((typed) => mark(typed, "fpr").right),
    [true, true, false],
  );
});

test("text that is no answer gets a message and no mark", () => {
  for (const typed of ["", "high"]) assert.equal(mark(typed), "Enter a number.");
  for (const typed of ["3/0", "1/2/3"])
    assert.equal(mark(typed), "Write one number over another that is not 0, as in 3/4.");
  assert.equal(mark("75"), "The answer is at most 1. For a percentage, type 75%.");
  assert.equal(mark("750/1.000"), "1.000 is ambiguous. For thousands, type 1000.");
});

test("a wrong number is traced to its cause", () => {
  assert.deepEqual(
    ["0.4", "25%", "30/250", "0.757", "0.01"].map((typed) =>
      say.text(mark(typed, "recall", { fp: 45, tn: 165 }).why),
    ),
    [
      "That is precision: you divided by the column “predicted ill”. Recall divides by the row “actually ill”.",
      "That is false negative rate: the total is right, but you counted the false negatives. Recall counts the true positives.",
      "You divided by the whole table. Recall divides by the row “actually ill”.",
      "Very close. Round only at the end, to the nearest hundredth.",
      "Check your working, or take a hint.",
    ],
  );
});

test("a wrong matrix is traced to its cause", () => {
  const why = (change) => say.text(markMatrix({ counts, solution: "Yes" }, { ...counts, ...change }).why);
  assert.equal(why({}), "Yes");
  assert.match(why({ fn: 20, fp: 10 }), /^FP and FN have changed places/);
  assert.match(why({ fp: 50 }), /^The number in FP is a total/);
  assert.equal(why({ tn: 141 }), "Look again at TN. The four cells should add up to 200.");
});

test("where slips coincide, each is named and none is asserted", () => {
  const { why, metric } = mark("30/200");
  assert.equal(
    say.text(why),
    "More than one slip gives about that number, so it does not show which was made. It could come from dividing by the whole table or working out error rate. Recall is TP / (TP + FN).",
  );
  assert.equal(metric, undefined);
});

test("further digits tell apart two slips that round alike", () => {
  // Precision is 37 / 62 = 0.597, and specificity is 38 / 63 = 0.603.
  const close = { fp: 25, tp: 37, fn: 2, tn: 38 };
  const fitting = (typed) => mark(typed, "prevalence", close).slips.map(({ metric }) => metric);
  assert.deepEqual(fitting("0.60"), ["specificity", "precision"]);
  assert.deepEqual(fitting("0.597"), ["precision"]);
  assert.deepEqual(fitting("38/63"), ["specificity"]);
});

test("equal errors are not said to have changed places", () => {
  const even = { tp: 30, fn: 10, fp: 10, tn: 50 };
  assert.match(say.text(markMatrix({ counts: even }, { ...even, tn: 51 }).why), /^Look again at TN/);
});
