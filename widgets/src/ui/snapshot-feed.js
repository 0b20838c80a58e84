import { InputError } from "../core/input-error.js";
import { snapshotList } from "../core/snapshots.js";

/**
 * Hands on each snapshot that is taken in the calculator whose id is in the element's `source` attribute.
 * Only a host's own wiring joins two widgets, so all others on the page stay independent.
 * @param {HTMLElement} element
 * @param {(taken: import("../core/snapshots.js").Snapshot[]) => void} receive
 */
export function followSnapshots(element, receive) {
  /** @type {string[]} */
  let seen = [];
  /** @type {Document | undefined} */
  let root;

  function look() {
    const source = /** @type {import("./widget.js").Widget<any> | null | undefined} */ (
      root?.getElementById?.(element.getAttribute("source") ?? "")
    );
    try {
      const kept = snapshotList(source?.state?.snapshots ?? "[]");
      const texts = kept.map((snapshot) => JSON.stringify(snapshot));
      const taken = kept.filter((_, i) => texts[i] !== seen[i]);
      seen = texts;
      if (taken.length && source !== element) receive(taken);
    } catch (error) {
      // The calculator reports its own attributes.
      if (!(error instanceof InputError)) throw error;
    }
  }

  return {
    start() {
      root = /** @type {Document} */ (element.getRootNode());
      root.addEventListener("fourfold-change", look);
      // The calculator may come later in the page.
      root.addEventListener("DOMContentLoaded", look);
      look();
    },
    stop: () => root?.removeEventListener("fourfold-change", look),
  };
}
