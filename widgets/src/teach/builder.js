// The builder in the Teach section. It is a script of its own, so that no widget pays for it.
import { historyEntry } from "../site/entry.js";
import { load } from "../site/load.js";
import { field, html, select, setText } from "../ui/dom.js";
import { editionSpeaker as say } from "../ui/speaker.js";
import styles from "./builder.css";
import { panel } from "./panel.js";
import { settingsForm } from "./settings.js";
import { takeaway } from "./takeaway.js";
import { OTHER_LANGUAGES } from "./words-file.js";

/** @typedef {import("../ui/widget.js").Widget<any>} Widget */
/** @typedef {{ script: string, title: string, summary: string,
 *   attributes: import("./settings.js").Described[] }} Entry */

const root = /** @type {HTMLElement} */ (document.querySelector(".builder"));
/** @type {Record<string, Entry>} */
const catalogue = JSON.parse(`${root.dataset.catalogue}`);
/** The attributes that every widget has. `lang` is a menu of the site's languages, if it has any.
 * @type {Entry["attributes"]} */
const common = JSON.parse(`${root.dataset.common}`).flatMap((/** @type {Entry["attributes"][0]} */ each) => {
  if (each.name !== "lang") return each;
  return OTHER_LANGUAGES.length
    ? { ...each, type: "choice", options: Object.fromEntries(OTHER_LANGUAGES) }
    : [];
});
const { kept, save } = historyEntry("fourfold-builder");

const kinds = select(
  { name: "widget", onchange: () => choose(kinds.value) },
  Object.entries(catalogue).map(([kind, { title }]) => [kind, title]),
);
const summary = html("p", { class: "builder-hint" });
const settings = html("div");
const preview = html("div", { class: "widget" });
const assets = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
kept.takeaway ??= {};
const result = takeaway(assets, kept.takeaway, save);

/** The state of the widget that was last on show.
 * @type {Record<string, string> | undefined} */
let last;

/**
 * The live widget holds the state, so what a teacher does in it counts as much as the form.
 * @param {Widget} widget
 * @param {Entry} entry
 */
function setUp(widget, { attributes }) {
  /** `typed` is what was entered in the form, as against what came from trying the widget.
   * @type {Record<"state" | "typed", Record<string, string>>} */
  const own = kept[widget.kind] ?? { state: {}, typed: {} };
  kept[widget.kind] = own;
  // A course keeps its language and its terms from one widget to the next.
  for (const { name } of last ? common : []) {
    if (last?.[name]) own.state[name] = last[name];
    else delete own.state[name];
  }

  const form = settingsForm([...attributes, ...common], (name, text) => {
    // In the widget, a new preset clears the names. In the form, both were asked for.
    const { resets = [] } = attributes.find((each) => each.name === name) ?? {};
    const asked = resets.filter((other) => other in own.typed && own.typed[other] === own.state[other]);
    if (text === null) delete own.typed[name];
    else own.typed[name] = text;
    widget.edit({ ...Object.fromEntries(asked.map((other) => [other, own.typed[other]])), [name]: text });
  });

  function refresh() {
    own.state = last = widget.chosen;
    for (const { name, isProgress } of attributes) {
      if (isProgress && name in own.typed) own.state[name] = own.typed[name];
      else if (isProgress) delete own.state[name];
    }
    form.show(own.state);
    // The preview follows the site's own menus too, and what is taken away must look as it does.
    result.show(widget, { ...widget.say.dialect, ...own.state });
    save();
  }

  settings.replaceChildren(form.node);
  preview.replaceChildren(widget);
  widget.resume({ state: own.state });
  widget.history.forget();
  widget.addEventListener("fourfold-change", refresh);
  refresh();
}

/** @param {string} kind */
async function choose(kind) {
  const entry = catalogue[kind];
  // Until the widget arrives, the form and the snippet are those of the last one.
  const stale = [settings, result.node, preview];
  for (const part of stale) part.inert = true;
  try {
    await load(new URL(entry.script, assets));
  } catch {
    setText(summary, say("teach.builder.notLoaded"));
    return;
  }
  if (kind !== kinds.value) return;
  for (const part of stale) part.inert = false;
  kept.kind = kind;
  setText(summary, entry.summary);
  setUp(/** @type {Widget} */ (document.createElement(`fourfold-${kind}`)), entry);
}

root.replaceChildren(
  panel(styles, [field(say("teach.builder.widget"), kinds), summary, settings], [result.node]),
  preview,
);
if (kept.kind in catalogue) kinds.value = kept.kind;
choose(kinds.value);
