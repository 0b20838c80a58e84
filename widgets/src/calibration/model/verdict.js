// What a threshold means, and which policy does best at it.
import { decimal, fact, numeral } from "../../core/facts.js";
import { ratePercent } from "../../core/given-share.js";
import { benefitOfTreatingAll, netBenefit, prevalenceOf } from "../../core/net-benefit.js";

/**
 * @param {import("../../core/sweep.js").Sweep} sweep
 * @param {number} threshold
 */
export function verdict(sweep, threshold) {
  const prevalence = prevalenceOf(sweep);
  const [model, all] = [netBenefit(sweep, threshold), benefitOfTreatingAll(prevalence, threshold)];
  const digits = Math.max(1, -Math.floor(Math.log10(prevalence)));
  const rival = all > 0 ? "all" : "none";
  // A lead that the digits on show would hide is no lead to speak of.
  const [ours, theirs] = [model, Math.max(all, 0)].map((benefit) => Math.round(benefit * 10 ** (digits + 2)));
  const outcome = ours === theirs ? `level.${rival}` : `best.${ours > theirs ? "model" : rival}`;

  const price = Math.max(threshold, 1 - threshold) / Math.min(threshold, 1 - threshold);
  const count = Number(price.toFixed(price < 10 ? 1 : 0));
  return fact(`calibration.verdict.${outcome}`, {
    exchange: fact(threshold > 0.5 ? "calibration.exchange.alarm" : "calibration.exchange.miss", {
      threshold: numeral(typedRate(threshold)),
      count,
      fit: Math.abs(count - price) < 1e-9 ? "exact" : "rounded",
    }),
    model: decimal(100 * model, digits),
    all: decimal(100 * all, digits),
  });
}

/**
 * As a reader would type it.
 * @param {number} rate
 */
export const typedRate = (rate) => ratePercent(rate, 6);
