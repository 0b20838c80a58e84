// The builder in the Teach section. It is a script of its own, so that no widget pays for it.

import { field, html, select, setText } from "./dom.js";
import styles from "./teach/builder.css";
import { panel } from "./teach/panel.js";
import { settingsForm } from "./teach/settings.js";
import { takeaway } from "./teach/takeaway.js";

/** @typedef {import("./ui/widget.js").Widget<any>} Widget */
/** @typedef {{ script: string, title: string, summary: string, attributes: Record<string, string> }} Entry */

const root = /** @type {HTMLElement} */ (document.querySelector(".builder"));
/** @type {Record<string, Entry>} */
const catalogue = JSON.parse(`${root.dataset.catalogue}`);

const kinds = select(
  { name: "widget", onchange: () => choose(kinds.value) },
  Object.entries(catalogue).map(([kind, { title }]) => [kind, title]),
);
const summary = html("p", { class: "builder-hint" });
const settings = html("div");
const preview = html("div", { class: "widget" });
const result = takeaway(new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src));

/** The live widget holds the state, so what a teacher does in it counts as much as the form.
 * @param {string} kind */
function choose(kind) {
  const entry = catalogue[kind];
  const widget = /** @type {Widget} */ (document.createElement(`fourfold-${kind}`));
  const form = settingsForm(entry.attributes, (name, text) => widget.typed(name, text));
  const refresh = () => {
    form.show(widget.state);
    result.show(widget, entry);
  };
  widget.addEventListener("fourfold-change", refresh);
  setText(summary, entry.summary);
  settings.replaceChildren(form.node);
  preview.replaceChildren(widget);
  refresh();
}

root.replaceChildren(panel(styles, [field("Widget", kinds), summary, settings], [result.node]), preview);
choose(kinds.value);
