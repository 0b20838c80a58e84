// A number as a paper prints it, which stands for every value that rounds to it.
import { readRate } from "../../core/attributes.js";
import { exact, fromDecimal, toFloat } from "../../core/exact.js";
import { InputError } from "../../core/input-error.js";
import { bareNumber, plain, readRatio, withoutPercent } from "../../core/numbers.js";
import { registry } from "../../core/registry.js";

/** @typedef {import("../../core/exact.js").Exact} Exact */
/**
 * @typedef {object} Printed
 * @property {Exact} [value] As it stands, where it was rounded.
 * @property {Exact} low Both ends belong to it, since papers round halves either way.
 * @property {Exact} high
 * @property {number} [digits] After the point. An exact value has none.
 * @property {boolean} [isPercent]
 */

/**
 * @param {string} text
 * @param {(text: string) => Exact} read Refuses what is no number, or is out of range.
 * @returns {Printed}
 */
function toPrecision(text, read) {
  const value = read(text);
  const { number, isPercent } = withoutPercent(text);
  const decimal = bareNumber(number);
  if (decimal === undefined) return { low: value, high: value };
  const [, decimals = "", exponent = 0] = decimal.match(/(?:\.(\d+))?(?:e(.+))?$/i) ?? [];
  const digits = decimals.length - Number(exponent);
  const [low, high] = [exact.sub, exact.add].map((move) =>
    exact.div(move(fromDecimal(decimal), fromDecimal(`5e${-digits - 1}`)), exact.number(isPercent ? 100 : 1)),
  );
  return { value, low, high, digits: Math.max(0, digits), isPercent };
}

/**
 * The values of a metric that a text allows.
 * @param {string} id
 * @param {string} text
 * @returns {Printed}
 */
export function readPrinted(id, text) {
  if (!(id in registry.metrics)) throw new InputError("ui.lacksMetrics", { metrics: id });
  const [min, max] = registry.metrics[id].range ?? [-Infinity, Infinity];
  if (max === Infinity && /^(∞|inf(inity)?)$/i.test(plain(text))) return { low: [1n, 0n], high: [1n, 0n] };
  if (/\d.*[([]/.test(plain(text))) throw new InputError("rebuild.alone");
  const printed = toPrecision(text, min === 0 && max === 1 ? readRate : readRatio);
  if (toFloat(printed.high) < min || toFloat(printed.low) > max) {
    throw max === Infinity
      ? new InputError("rebuild.atLeast", { min })
      : new InputError("core.attribute.between", { min, max });
  }
  // A bound such as −1/3 is only near the true one, so it must not cut any value off.
  if (Number.isInteger(min) && toFloat(printed.low) < min) printed.low = exact.number(min);
  if (Number.isInteger(max) && toFloat(printed.high) > max) printed.high = exact.number(max);
  return printed;
}

/**
 * @param {Printed} printed
 * @param {Exact} value
 */
export function allows({ low, high }, value) {
  if (!low[1] || !value[1]) return !low[1] && !value[1] && value[0] > 0n;
  return exact.sub(value, low)[0] >= 0n && exact.sub(high, value)[0] >= 0n;
}
