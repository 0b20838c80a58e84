import assert from "node:assert/strict";
import { test } from "node:test";
import { distorted, undistorted } from "../../widgets/src/calibration/model/distortion.js";
import { honestPopulation } from "../../widgets/src/calibration/model/population.js";
import { readInnerRate, readProbabilities } from "../../widgets/src/calibration/model/reading.js";
import { verdict } from "../../widgets/src/calibration/model/verdict.js";
import { logLossText } from "../../widgets/src/core/calibration.js";
import { benefitOfTreatingAll, netBenefit, usefulUpTo } from "../../widgets/src/core/net-benefit.js";
import { sweepThresholds } from "../../widgets/src/core/sweep.js";
import { assertNear } from "./support/near.js";
import { say } from "./support/words.js";

const modelOf = (cases) => undistorted(readProbabilities(JSON.stringify(cases)));
const honest = undistorted(honestPopulation(0.2));

test("net benefit counts a case that is just at the threshold as treated", () => {
  const scores = (below, at) => new Float64Array(below + at).fill(0.1, below);
  assertNear(netBenefit(sweepThresholds(scores(1709, 843), scores(29775, 6128)), 0.1), 0.004216, 5e-7);
});

test("treating all gains the prevalence at no price, and exactly nothing at a threshold of the prevalence", () => {
  assertNear(
    [0, 0.1, 0.5].map((t) => benefitOfTreatingAll(0.2, t)),
    [0.2, 1 / 9, -0.6],
  );
  for (const share of [0.07, 0.2, 0.3]) assert.equal(benefitOfTreatingAll(share, share), 0);
});

test("the Brier score and the log loss of two cases", () => {
  const { brier, logLoss } = modelOf({ score: [0.8, 0.5], truth: [1, 0] });
  assertNear([brier, logLoss], [0.145, 0.458145], 5e-7);
});

test("certainty costs nothing when it is right, and is infinite with a reason when it is wrong", () => {
  for (const confidence of [1, 0.2]) {
    const loss = (truth) => distorted(modelOf({ score: [1, 0], truth }), confidence, 1).logLoss;
    assert.equal(say(logLossText(loss([1, 0]))), "0.000");
    assert.equal(say(logLossText(loss([0, 1]))), "∞ (a prediction was certain, and wrong)");
  }
});

test("a probability that only rounds to 1 is no certain mistake", () => {
  const { logLoss, sweep } = distorted(modelOf({ score: [0.99999, 0.5], truth: [0, 1] }), 5, 1);
  assert.equal(sweep.thresholds[1], 1);
  assertNear(logLoss, (5 * Math.log(99999) + Math.LN2) / 2, 1e-8);
});

test("even odds times 4 are treated at 80%", () => {
  assert.equal(distorted(modelOf({ score: [0.5, 0.1], truth: [1, 0] }), 1, 4).sweep.thresholds[1], 0.8);
});

test("the made-up population fills ten bins on the diagonal, at any prevalence", () => {
  for (const prevalence of [0.05, 0.2, 0.9]) {
    const { bins, sweep } = undistorted(honestPopulation(prevalence));
    assert.equal(bins.length, 10);
    for (const { predicted, observed } of bins) assertNear(predicted, observed);
    assertNear([sweep.positives, sweep.rocAuc], [prevalence, 0.8], 1e-4);
  }
});

test("every distortion worsens both scores, and gains nothing at any threshold", () => {
  for (const [confidence, odds] of [
    [0.2, 1],
    [0.99, 1],
    [1.01, 1],
    [5, 10],
    [1, 0.99],
    [1, 1.01],
  ]) {
    const { brier, logLoss, sweep } = distorted(honest, confidence, odds);
    assert.ok(brier > honest.brier && logLoss > honest.logLoss && logLoss < Infinity);
    for (let t = 0.01; t < 1; t += 0.01)
      assert.ok(netBenefit(sweep, t) <= netBenefit(honest.sweep, t) + 1e-15);
  }
});

test("a decision curve is drawn further where positives are commoner", () => {
  assert.deepEqual(
    [0.01, 0.2, 0.6].map((share) => usefulUpTo(honestPopulation(share))),
    [0.05, 0.6, 1],
  );
});

test("the verdict gives the rate of exchange and names what does best", () => {
  const said = (confidence, odds, t) => say(verdict(distorted(honest, confidence, odds).sweep, t));
  assert.match(said(1, 1, 0.1), /one miss as 9 false alarms, .* the model is best: it nets 13.2 .* 11.1 for/);
  assert.match(said(1, 4, 0.3), /as about 2.3 false alarms, .* treating none is best/);
  assert.match(said(1, 0.1, 0.1), /treating all is best/);
  assert.match(said(1, 1, 0.5), /one miss as one false alarm,/);
  assert.match(said(0.2, 1, 0.05), /only matches treating all/);
  assert.match(said(0.2, 1, 0.8), /one false alarm as 4 misses, .* only matches treating none/);
});

test("what is no probability, or leaves no odds, is refused", () => {
  const refuses = (read, text, message) =>
    assert.throws(
      () => read(text),
      ({ fact }) => message.test(say(fact)),
    );
  refuses(readProbabilities, "[[35, 1], [0.2, 0]]", /from 0 to 1, and 35 does not/);
  refuses(readProbabilities, "[[0.5, 1], [-0.2, 0]]", /and -0.2 does not/);
  refuses(readProbabilities, "[[0.5, 1]]", /one positive case and one negative/);
  for (const text of ["0", "100%"]) refuses(readInnerRate, text, /^Use 0.1% to 99%.$/);
});

test("the log loss of thousands of lone cases is the mean of theirs", () => {
  const cases = Array.from({ length: 5000 }, (_, i) => [(i + 1) / 5001, i % 3 ? 0 : 1]);
  const losses = cases.map(([score, truth]) => {
    const spoilt = (3 * score) / (1 + 2 * score);
    return -Math.log(truth ? spoilt : 1 - spoilt);
  });
  const mean = losses.reduce((sum, loss) => sum + loss) / cases.length;
  assertNear(distorted(modelOf(cases), 1, 3).logLoss, mean, 1e-12);
});
