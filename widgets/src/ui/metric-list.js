import { registry } from "../core/registry.js";
import { button, html, set, setText } from "./dom.js";
import { fillings, metricRow } from "./metric-row.js";

const FAMILIES = { row: "Along a row", column: "Down a column", table: "Whole table" };
const ALL = Object.keys(registry.metrics);

/**
 * @typedef {object} Shown
 * @property {import("../core/counts.js").Counts} counts
 * @property {Record<string, import("../core/exact.js").Exact>} values From `exactValues`.
 * @property {string[]} [ids] By default every metric, with the less common ones folded away.
 * @property {string} [focus] The chosen metric.
 * @property {number} [beta]
 */

/**
 * Metrics of one matrix, grouped by family.
 * @param {object} handlers
 * @param {(id?: string) => void} handlers.light The reader points at a metric, or has chosen one.
 * @param {(id?: string) => void} handlers.choose The reader chose a metric, or let it go.
 */
export function metricList({ light, choose }) {
  /** @type {ReturnType<typeof metricRow>[]} */
  let rows = [];
  /** @type {Shown | undefined} */
  let shown;
  /** @type {string | undefined} */
  let layout;
  let isUnfolded = false;

  /** @param {Event} event */
  const idAt = ({ target }) =>
    /** @type {Element} */ (target).closest("[data-metric]")?.getAttribute("data-metric") ?? undefined;
  /** @param {Event} event */
  const point = (event) => light(idAt(event) ?? shown?.focus);
  const leave = () => light(shown?.focus);
  const groups = html("div", {
    onpointerover: point,
    onfocusin: point,
    onpointerleave: leave,
    onfocusout: leave,
    onclick: (event) => choose(idAt(event) === shown?.focus ? undefined : idAt(event)),
  });
  const unfold = button(
    "",
    () => {
      isUnfolded = !isUnfolded;
      if (shown) show(shown);
    },
    { class: "unfold result" },
  );

  /** @param {Shown} next */
  function arrange({ ids = ALL, focus }) {
    if (`${ids}` !== `${rows.map(({ id }) => id)}`) {
      rows = ids.map(metricRow);
      groups.replaceChildren(
        ...Object.entries(FAMILIES).map(([family, title]) =>
          html(
            "div",
            { role: "group", class: "family", "aria-label": title },
            ...rows.filter(({ id }) => registry.metrics[id].family === family).map(({ node }) => node),
          ),
        ),
      );
    }
    const canFold = ids === ALL && ALL.some((id) => registry.metrics[id].folded);
    for (const { id, node } of rows) {
      const hidden = canFold && !isUnfolded && registry.metrics[id].folded && id !== focus;
      set(node, { hidden, "aria-pressed": `${id === focus}` });
    }
    for (const group of groups.children)
      set(group, { hidden: !group.querySelector(".metric:not([hidden])") });
    set(unfold, { hidden: !canFold, "aria-expanded": `${isUnfolded}` });
    setText(unfold, isUnfolded ? "Show fewer metrics" : `Show all ${ALL.length} metrics`);
    light(focus);
  }

  /** @param {Shown} next */
  function show(next) {
    shown = next;
    const { counts, values, ids, focus, beta = 1 } = next;
    const nextLayout = `${ids};${focus};${isUnfolded}`;
    if (nextLayout !== layout) arrange(next);
    layout = nextLayout;
    const filled = fillings(counts, beta);
    for (const row of rows) row.show(counts, values[row.id], filled);
  }

  return {
    node: html("div", { class: "metrics" }, groups, unfold),
    show,
    clear() {
      for (const row of rows) row.clear();
    },
    /** The metrics that are on show. */
    visible: () => rows.filter(({ node }) => !node.hidden).map(({ id }) => id),
  };
}
