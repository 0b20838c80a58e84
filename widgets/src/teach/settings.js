// A control for each attribute of a widget. Those with no control of their own get a text field.
import { registry } from "../core/registry.js";
import { field, html, select } from "../dom.js";

/** @typedef {(text: string | null) => void} Change */
/** @typedef {{ node: HTMLElement, show: (text: string) => void }} Control */

/**
 * @param {HTMLElement} node
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} input
 * @param {(text: string) => string} shown
 * @returns {Control}
 */
const control = (node, input, shown = (text) => text) => ({
  node,
  show(text) {
    if (input !== document.activeElement) input.value = shown(text);
  },
});

/** @param {Change} change */
function presetMenu(change) {
  const options = Object.entries(registry.presets).map(([id, { name }]) => [id, name]);
  const menu = select({ name: "preset", onchange: () => change(menu.value || null) }, [
    ["", "Default"],
    ...options,
  ]);
  return control(field("Preset", menu), menu);
}

/** @param {Change} change */
function labelLines(change) {
  const lines = html("textarea", {
    name: "labels",
    rows: 2,
    oninput() {
      const labels = lines.value.match(/\S(.*\S)?/g);
      // The widget stays on show while the first name is being typed.
      if (labels?.length === 1) labels.push("Negative");
      change(labels && JSON.stringify(labels));
    },
  });
  const label = "Class names, one to a line (of two, the positive first)";
  return control(field(label, lines), lines, (text) => JSON.parse(text || "[]").join("\n"));
}

/**
 * Ids stay in the order in which they were ticked, which is the order in the widget.
 * @param {string} title
 * @param {Record<string, { name: string }>} options
 * @param {Change} change
 * @returns {Control}
 */
function checklist(title, options, change) {
  /** @type {string[]} */
  let chosen = [];
  const boxes = Object.keys(options).map((id) =>
    html("input", {
      type: "checkbox",
      value: id,
      onchange({ target }) {
        const others = chosen.filter((each) => each !== id);
        change((target.checked ? [...others, id] : others).join(" ") || null);
      },
    }),
  );
  const summary = html("summary");
  const labels = boxes.map((box) => html("label", {}, box, options[box.value].name));
  return {
    node: html("details", {}, summary, html("div", { class: "teach-checks" }, ...labels)),
    show(text) {
      chosen = text.match(/[^\s,]+/g) ?? [];
      summary.textContent = `${title}: ${chosen.length ? `${chosen.length} chosen` : "default"}`;
      for (const box of boxes) box.checked = chosen.includes(box.value);
    },
  };
}

/**
 * @param {string} name
 * @param {string} description
 * @param {Change} change
 */
function textField(name, description, change) {
  const input = html("input", { name, autocomplete: "off", oninput: () => change(input.value || null) });
  return control(field(name, input, html("span", { class: "builder-hint" }, description)), input);
}

/** @type {Record<string, (change: Change) => Control>} */
const MAIN_CONTROLS = {
  preset: presetMenu,
  presets: (change) => checklist("Presets", registry.presets, change),
  labels: labelLines,
  metrics: (change) => checklist("Metrics", registry.metrics, change),
};

/**
 * @param {Record<string, string>} attributes The description of each.
 * @param {(name: string, text: string | null) => void} change
 */
export function settingsForm(attributes, change) {
  const controls = Object.entries(attributes).map(([name, description]) => {
    /** @type {Change} */
    const set = (text) => change(name, text);
    return { name, ...(MAIN_CONTROLS[name]?.(set) ?? textField(name, description, set)) };
  });
  const main = controls.filter(({ name }) => name in MAIN_CONTROLS).map(({ node }) => node);
  const more = controls.filter(({ name }) => !(name in MAIN_CONTROLS)).map(({ node }) => node);
  return {
    node: html(
      "div",
      {},
      ...main,
      more.length > 0 && html("details", {}, html("summary", {}, "More settings"), ...more),
    ),
    /** @param {Record<string, string>} state */
    show(state) {
      for (const { name, show } of controls) show(state[name] ?? "");
    },
  };
}
