// Chooses a made-up sample and reshapes it.
import { percent } from "../../core/display.js";
import { SAMPLES } from "../../core/threshold/scored-cases.js";
import { field, html, select, set, setText } from "../../dom.js";

export const MAX_SEPARATION = 5;
const PREVALENCES = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9];

/** @param {(prevalence: number) => void} choose */
export function scoreControls(choose) {
  const sliders = [
    html("input", { type: "range", name: "separation", max: MAX_SEPARATION, step: 0.1 }),
    html("input", {
      type: "range",
      max: PREVALENCES.length - 1,
      oninput: ({ target }) => choose(PREVALENCES[target.value]),
    }),
  ];
  const readings = sliders.map(() => html("b", { "aria-hidden": true }));
  const names = Object.entries(SAMPLES).map(([id, { name }]) => [id, name]);
  return {
    node: html(
      "div",
      { class: "toolbar" },
      field("Sample", select({ name: "sample" }, names)),
      ...["Separation", "Prevalence"].map((name, i) => field(name, sliders[i], readings[i])),
    ),
    /** @param {import("../../core/threshold/scored-cases.js").Sample} sample */
    show({ separation, prevalence }) {
      sliders[1].value = `${PREVALENCES.findLastIndex((each) => each <= prevalence)}`;
      for (const [i, text] of [`${separation}`, percent(prevalence, 1)].entries()) {
        setText(readings[i], text);
        set(sliders[i], { "aria-valuetext": text });
      }
    },
  };
}
