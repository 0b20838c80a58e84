import { MAX_MATRICES } from "../../core/snapshots.js";
import { button, html, set, setText } from "../../dom.js";
import { linkTo, site } from "../../share/addresses.js";

/** @typedef {import("../../core/snapshots.js").Snapshot} Snapshot */

/**
 * The calculator's snapshots: a button that takes one, and a line that lists them and leads to the comparison.
 * @param {(snapshots?: string) => void} keep Stores the new list, as the text of the attribute.
 */
export function snapshotShelf(keep) {
  /** @type {Snapshot[]} */
  let taken = [];
  /** @type {Snapshot} */
  let current;
  const names = html("span", { role: "status" });
  const link = html("a", { target: "_blank" }, "Compare them");
  const take = button(
    "Snapshot",
    () => {
      if (taken.length < MAX_MATRICES) keep(JSON.stringify([...taken, current]));
      else setText(names, "Four snapshots is the most. Clear them to take another.");
    },
    { title: "Keep this matrix, to compare it with others" },
  );
  const clear = button("Clear", () => {
    keep();
    take.focus();
  });
  const actions = html("span", {}, site && link, clear);
  return {
    take,
    node: html("p", { class: "hint snapshots" }, names, actions),
    /**
     * @param {Snapshot[]} snapshots
     * @param {import("../../core/counts.js").Counts} counts
     * @param {string} [name]
     */
    show(snapshots, counts, name = `Snapshot ${snapshots.length + 1}`) {
      [taken, current] = [snapshots, { name, ...counts }];
      actions.hidden = !taken.length;
      setText(names, taken.length ? `Kept: ${taken.map((each) => each.name).join(", ")}.` : "");
      set(link, { href: linkTo("compare", { snapshots: JSON.stringify(taken) }) });
    },
  };
}
