// The form on the worksheets page. The questions come from the full script, which that page also loads.

import topics from "./core/quiz/topics.json" with { type: "json" };
import { button, field, html, select, set, setText } from "./dom.js";
import { download } from "./share/download.js";
import { panel } from "./teach/panel.js";
import styles from "./teach/worksheet-form.css";

/** @typedef {typeof import("./teach/worksheets.js") & typeof import("./teach/gift.js")} Makers */
const makers = /** @type {Makers} */ (window.Fourfold);

const boxes = Object.keys(topics).map((value) => html("input", { type: "checkbox", value }));
const numbers = Object.entries({ seed: 1, versions: 2, questions: 10 }).map(([name, value]) =>
  html("input", { name, value, inputmode: "numeric", autocomplete: "off" }),
);
const shown = select({}, [
  ["worksheet", "Worksheets"],
  ["key", "Answer keys"],
]);
const problem = html("p", { role: "alert" });
const preview = html("iframe", { title: "Preview" });

function options() {
  const [seed, versions, questions] = numbers.map(({ value }) => value);
  return { seed, versions, questions, topics: boxes.filter((box) => box.checked).map((box) => box.value) };
}

/**
 * Every version in one document, each starting a new page, so that one print job does for a class.
 * @param {string} kind "worksheet" or "key".
 */
function together(kind) {
  const [first, ...rest] = Object.entries(makers.worksheets(options()))
    .filter(([name]) => name.startsWith(kind))
    .map(([, page]) => new DOMParser().parseFromString(page, "text/html"));
  for (const page of rest) first.body.append(...page.body.children);
  first.title = kind === "key" ? "Answer keys" : "Worksheets";
  return `<!doctype html>\n${first.documentElement.outerHTML}\n`;
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let waiting;

/** @returns {boolean} Whether the options can be used. */
function refresh() {
  clearTimeout(waiting);
  /** @type {import("./core/input-error.js").InputError | undefined} */
  let fault;
  try {
    set(preview, { srcdoc: together(shown.value) });
  } catch (error) {
    fault = /** @type {import("./core/input-error.js").InputError} */ (error);
    if (!fault.attribute) throw error;
  }
  setText(problem, fault?.message ?? "");
  for (const input of numbers) set(input, { "aria-invalid": input.name === fault?.attribute });
  output.hidden = preview.hidden = !!fault;
  return !fault;
}

/**
 * @param {string} label
 * @param {string} name With * where the seed goes.
 * @param {() => string} make
 */
const saver = (label, name, make) =>
  button(label, () => refresh() && download(name.replace("*", options().seed.trim()), make()));

const output = html(
  "div",
  {},
  field("Preview", shown),
  html(
    "div",
    { class: "teach-buttons" },
    button("Print", () => preview.contentWindow?.print(), { class: "teach-main" }),
    saver("Save worksheets", "worksheets.html", () => together("worksheet")),
    saver("Save answer keys", "answer-keys-*.html", () => together("key")),
    saver("Save Moodle bank (GIFT)", "fourfold-bank-*.txt", () => makers.gift(options())),
  ),
);

const ticks = Object.values(topics).map(({ title }, i) => html("label", {}, boxes[i], title));
const fields = ["Seed", "Versions", "Questions on each"].map((label, i) => field(label, numbers[i]));
const settings = [
  html(
    "fieldset",
    {},
    html("legend", {}, "Topics (tick none for all)"),
    html("div", { class: "teach-checks" }, ...ticks),
  ),
  html("div", { class: "numbers" }, ...fields),
];

const form = /** @type {HTMLElement} */ (document.getElementById("worksheet-form"));
form.replaceChildren(panel(styles, settings, [problem, output]), preview);
set(form, {
  oninput: () => {
    // Forty versions take a moment to make, so wait for a pause in the typing.
    clearTimeout(waiting);
    waiting = setTimeout(refresh, 150);
  },
  // The theme takes single keys as shortcuts.
  onkeydown: (event) => event.stopPropagation(),
});
refresh();
