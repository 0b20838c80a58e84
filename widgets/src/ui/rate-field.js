import { RAREST } from "../core/attributes.js";
import { toFloat } from "../core/exact.js";
import { numeral } from "../core/facts.js";
import { ratePercent } from "../core/given-share.js";
import { html, set, setText } from "./dom.js";
import { percentField } from "./percent-field.js";

/**
 * A rate with two significant digits, for a pointer that cannot aim more finely.
 * @param {number} rate
 */
export const roundPrevalence = (rate) => ratePercent(Math.min(0.99, Math.max(RAREST, rate)), 2);

/**
 * A typed field for the attribute `name`, with a slider.
 * @param {import("./widget.js").Widget<any>} widget
 * @param {() => string} labelText
 * @param {string} name
 * @param {{ min: number, max: number }} [reach] Of a slider that is not logarithmic.
 */
export function rateField(widget, labelText, name, reach = { min: 0, max: 1 }) {
  const label = html("span");
  const isLog = name === "prevalence" || name.endsWith("alpha");
  const slider = html("input", {
    type: "range",
    ...(isLog ? { min: -5, max: 0, step: 0.05 } : { ...reach, step: 0.005 }),
    oninput: () =>
      widget.edit({ [name]: isLog ? roundPrevalence(10 ** +slider.value) : ratePercent(+slider.value) }),
  });
  return {
    node: html(
      "div",
      { class: "rate" },
      html("label", { class: "field" }, label, percentField(widget.say, html("input", { name }))),
      slider,
    ),
    /** @param {import("../core/exact.js").Exact} value */
    show(value) {
      setText(label, labelText());
      const rate = toFloat(value);
      const given = widget.state[name] ?? "";
      const text = /in|\//.test(given) ? given : ratePercent(rate);
      set(slider, {
        "aria-label": label.textContent,
        "aria-valuetext": widget.say.local(text),
      }).value = `${isLog ? Math.log10(rate) : rate}`;
      widget.fill({ [name]: text });
      return numeral(text);
    },
  };
}
