import { byCell, CELLS, MAX_COUNT, total } from "../../core/counts.js";
import { button, field, html, select, setText } from "../../dom.js";

/** @typedef {import("../../core/counts.js").Counts} Counts */

const LEVELS = [90, 95, 99];

/**
 * The level of the intervals, and buttons that make the sample ten times larger or smaller.
 * @param {(counts: Counts) => void} resize
 */
export function sampleControls(resize) {
  let counts = byCell(() => 0);
  const levels = select({ name: "intervals" }, [
    ["off", "Off"],
    ...LEVELS.map((level) => [`${level}`, `${level}%`]),
    ["", ""],
  ]);
  const otherLevel = levels.options[LEVELS.length + 1];
  /**
   * @param {(count: number) => number} change
   * @param {HTMLButtonElement} pressed
   * @param {HTMLButtonElement} opposite
   */
  const scale = (change, pressed, opposite) => {
    resize(byCell((cell) => change(counts[cell])));
    // A disabled button would drop the keyboard's place.
    if (pressed.disabled) opposite.focus();
  };
  /** @type {HTMLButtonElement} */
  const grow = button("×10", () => scale((count) => count * 10, grow, shrink), {
    title: "Multiply every count by ten",
  });
  /** @type {HTMLButtonElement} */
  const shrink = button("÷10", () => scale((count) => count / 10, shrink, grow), {
    title: "Divide every count by ten",
  });
  const key = html("p", { class: "hint key" }, "Each bar spans the plausible true values.");
  return {
    controls: [field("Intervals", levels), grow, shrink],
    key,
    /**
     * @param {Counts} current
     * @param {number} level
     */
    show(current, level) {
      counts = current;
      // A host may have set a level that the menu lacks.
      if (level && !LEVELS.includes(level)) {
        otherLevel.value = `${level}`;
        setText(otherLevel, `${level}%`);
      }
      otherLevel.hidden = !otherLevel.value;
      levels.value = `${level || "off"}`;
      key.hidden = !level;
      grow.disabled = !total(counts) || CELLS.some((cell) => counts[cell] * 10 > MAX_COUNT);
      shrink.disabled = !total(counts) || CELLS.some((cell) => counts[cell] % 10);
    },
    clear() {
      grow.disabled = shrink.disabled = true;
    },
  };
}
