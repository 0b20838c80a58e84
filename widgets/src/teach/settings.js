// A control for each attribute of a widget, chosen by the type in its manifest.

import { idsIn } from "../core/attributes.js";
import { CELLS } from "../core/counts.js";
import { cellName } from "../core/facts.js";
import { field, html, select } from "../ui/dom.js";
import { editionSpeaker as say } from "../ui/speaker.js";

/**
 * An attribute as generator/fourfold/pages/widgets.py describes it.
 * @typedef {object} Described
 * @property {string} name
 * @property {string} type
 * @property {string} meaning
 * @property {string} takes
 * @property {string} default
 * @property {string[]} resets
 * @property {boolean} isProgress
 * @property {Record<string, string>} options The name of each id that it takes.
 */
/** @typedef {(text: string | null) => void} Change */
/** @typedef {{ node: HTMLElement, show: (text?: string) => void }} Control */

/**
 * @param {HTMLElement} node
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} input
 * @param {(text: string) => string} shown
 * @returns {Control}
 */
const control = (node, input, shown = (text) => text) => ({
  node,
  show(text = "") {
    if (input !== document.activeElement) input.value = shown(text);
  },
});

/** The attributes that most teachers want, which stand outside "More settings" under a title of their own. */
const MAIN = ["preset", "presets", "labels", "metrics", "topic", "round", "table", "story", "lang"];

/** @param {Described} attribute */
const titleOf = ({ name }) => (MAIN.includes(name) ? say(`teach.builder.main.${name}`) : name);

/** @param {Described} attribute */
const hintOn = ({ name, meaning }) =>
  !MAIN.includes(name) && html("span", { class: "builder-hint" }, meaning);

/** @type {(attribute: Described, change: Change) => Control} */
function menu(attribute, change) {
  const input = select({ name: attribute.name, onchange: () => change(input.value || null) }, [
    ["", say("teach.builder.default")],
    ...Object.entries(attribute.options),
  ]);
  return control(field(titleOf(attribute), input, hintOn(attribute)), input);
}

/** @type {(attribute: Described, change: Change) => Control} */
function tickBox(attribute, change) {
  const box = html("input", {
    type: "checkbox",
    name: attribute.name,
    onchange: () => change(box.checked ? "true" : null),
  });
  return {
    node: html("label", { class: "builder-flag" }, box, titleOf(attribute), hintOn(attribute)),
    show(text) {
      box.checked = text !== undefined && text !== "false";
    },
  };
}

/** @type {(attribute: Described, change: Change) => Control} */
function labelLines(attribute, change) {
  const lines = html("textarea", {
    name: attribute.name,
    rows: 2,
    oninput() {
      const labels = lines.value.match(/\S(.*\S)?/g);
      // The widget stays on show while the first name is being typed.
      if (labels?.length === 1) labels.push("");
      change(labels && JSON.stringify(labels));
    },
  });

  return control(field(titleOf(attribute), lines), lines, (text) =>
    JSON.parse(text || "[]")
      .join("\n")
      .trimEnd(),
  );
}

/**
 * Ids stay in the order in which they were ticked, which is the order in the widget.
 * @type {(attribute: Described, change: Change) => Control}
 */
function checklist(attribute, change) {
  const { options } = attribute;
  const title = titleOf(attribute);
  /** @type {string[]} */
  let chosen = [];
  const boxes = Object.keys(options).map((id) =>
    html("input", {
      type: "checkbox",
      name: attribute.name,
      value: id,
      onchange({ target }) {
        const others = chosen.filter((each) => each !== id);
        change((target.checked ? [...others, id] : others).join(" ") || null);
      },
    }),
  );
  const summary = html("summary");
  const labels = boxes.map((box) => html("label", {}, box, options[box.value]));
  return {
    node: html("details", {}, summary, hintOn(attribute), html("div", { class: "teach-checks" }, ...labels)),
    show(text = "") {
      chosen = idsIn(text);
      const key = chosen.length ? "teach.builder.someChosen" : "teach.builder.noneChosen";
      summary.textContent = say(key, { title, count: chosen.length });
      for (const box of boxes) box.checked = chosen.includes(box.value);
    },
  };
}

/** @type {(attribute: Described, change: Change) => Control} */
function textField(attribute, change) {
  const input = html("input", {
    name: attribute.name,
    placeholder: attribute.default,
    oninput: () => change(input.value || null),
  });
  const { meaning, takes } = attribute;
  const hint = html("span", { class: "builder-hint" }, say("teach.builder.hint", { meaning, takes }));
  return control(field(titleOf(attribute), input, hint), input);
}

/** @type {(attribute: Described, change: Change) => Control} */
function textArea(attribute, change) {
  const input = html("textarea", {
    name: attribute.name,
    rows: 3,
    oninput: () => change(input.value || null),
  });
  return control(field(titleOf(attribute), input), input);
}

/** @type {(attribute: Described, change: Change) => Control} */
function cellField({ name }, change) {
  const input = html("input", { name, inputmode: "numeric", oninput: () => change(input.value || null) });
  return control(field(say(cellName(/** @type {import("../core/counts.js").Cell} */ (name))), input), input);
}

/** @type {Record<string, typeof textField>} */
const CONTROLS = { choice: menu, choices: checklist, flag: tickBox, labels: labelLines, prose: textArea };

/**
 * @param {Described[]} attributes
 * @param {(name: string, text: string | null) => void} change
 */
export function settingsForm(attributes, change) {
  // All four counts make a table, and stand as one.
  const hasTable = CELLS.every((cell) => attributes.some(({ name }) => name === cell));
  const controls = attributes.map((attribute) => {
    const { name, type } = attribute;
    const isCell = hasTable && CELLS.some((cell) => cell === name);
    return {
      name,
      isCell,
      ...(isCell ? cellField : (CONTROLS[type] ?? textField))(attribute, (text) => change(name, text)),
    };
  });
  const table = html(
    "div",
    { class: "teach-pairs" },
    ...controls.filter(({ isCell }) => isCell).map(({ node }) => node),
  );
  const main = new Set(
    controls.flatMap(({ name, isCell, node }) => (isCell ? table : MAIN.includes(name) ? node : [])),
  );
  const more = controls.filter(({ name, isCell }) => !isCell && !MAIN.includes(name)).map(({ node }) => node);
  return {
    node: html(
      "div",
      {},
      ...main,
      more.length > 0 && html("details", {}, html("summary", {}, say("teach.builder.more")), ...more),
    ),
    /** @param {Record<string, string>} state */
    show(state) {
      for (const { name, show } of controls) show(state[name]);
    },
  };
}
