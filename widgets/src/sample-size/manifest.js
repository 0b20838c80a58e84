import { attribute, DEFAULT_LEVEL, number, readPrevalence, readRate } from "../core/attributes.js";
import { toFloat } from "../core/exact.js";
import { InputError } from "../core/input-error.js";
import { readRatio } from "../core/numbers.js";

/** What a page may name in `only`. */
export const parts = /** @type {const} */ (["picture", "sentence", "prevalence", "margin", "rates", "level"]);

export const WIDEST_MARGIN = 0.25;
const FINEST_MARGIN = 0.001;

/** @param {string} text */
function readMargin(text) {
  const margin = readRatio(text.replace(/^\s*(±|\+\/?-)/, ""));
  if (toFloat(margin) >= FINEST_MARGIN && toFloat(margin) <= WIDEST_MARGIN) return margin;
  throw new InputError("sample-size.wrongMargin");
}

export default {
  kind: "sample-size",
  order: 3.5,
  metrics: ["recall", "specificity"],
  attributes: {
    recall: attribute("rate", readRate, { default: "90%" }),
    specificity: attribute("rate", readRate, { default: "90%" }),
    prevalence: attribute("rate", readPrevalence, { default: "10%" }),
    margin: attribute("rate", readMargin, { default: "5%" }),
    level: number({ min: 50, max: 99.9, default: `${DEFAULT_LEVEL}` }),
  },
};
