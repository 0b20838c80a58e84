// How a table was read, over a preview of its first rows, with a menu for each part of the reading.
// Add reading-panel.css to the widget's styles.
import { button, field, html, set, setText, withSingleClicks } from "./dom.js";

/** @typedef {import("../core/question.js").Menu} Menu */
/**
 * @typedef {object} Reading
 * @property {Menu[]} menus
 * @property {{ cells: string[], line: number }[]} rows
 * @property {number} [header] The line that holds the names.
 * @property {Menu[]} [roles] One for each column.
 * @property {{ title: import("../core/facts.js").Text, menus: Menu[] }[]} [groups]
 */

const ROWS_SHOWN = 5;
const LONGEST_CELL = 24;

/**
 * A menu that tells `wish` of the reader's choice. Its value need not be among its options yet.
 * @param {import("./speaker.js").Say} say
 * @param {Menu} menu
 * @param {(wishes: import("../core/question.js").Wishes) => void} wish
 */
export function menuOf(say, { label, name, value, options, clears }, wish) {
  const place = options.findIndex(([option]) => option === value);
  /** @type {HTMLSelectElement} */
  const node = html(
    "select",
    {
      "aria-label": say.text(label),
      "data-wish": name,
      onchange: () => wish({ ...clears, [name]: options[Number(node.value)][0] }),
    },
    place < 0 && html("option", { disabled: true, value: -1 }, say("ui.reading.choose")),
    ...options.map(([, text], i) => html("option", { value: i }, say.text(text))),
  );
  node.value = `${place}`;
  return node;
}

/**
 * Replace a node's children, and keep the focus on the menu that had it.
 * @param {Element} node
 * @param {import("./dom.js").Child[]} children
 */
export function refill(node, children) {
  const focused = node.querySelector(":focus")?.getAttribute("data-wish");
  const scrolled = node.querySelector(".preview")?.scrollLeft ?? 0;
  node.replaceChildren(...children.filter((child) => !!child).map((child) => /** @type {Node} */ (child)));
  node.querySelector(".preview")?.scrollTo(scrolled, 0);
  for (const menu of node.querySelectorAll("select")) if (menu.dataset.wish === focused) menu.focus();
}

/**
 * @param {import("./speaker.js").Say} say
 * @param {(wishes: import("../core/question.js").Wishes) => void} wish
 */
export function readingPanel(say, wish) {
  /** @type {Reading | undefined} */
  let due;
  let isOpenToAsk = false;
  const asking = withSingleClicks(html("div", { class: "asking callout", role: "status" }));
  const summary = html("summary");
  const body = html("div");
  const panel = html("details", { class: "reading", hidden: true, ontoggle: draw }, summary, body);

  /** @param {Menu[]} menus */
  const toolbar = (menus) =>
    html(
      "div",
      { class: "toolbar" },
      ...menus.map((menu) => field(say.text(menu.label), menuOf(say, menu, wish))),
    );

  /** @param {Reading} reading */
  function preview({ rows, header = 0, roles = [] }) {
    const first = Math.max(
      0,
      rows.findIndex(({ line }) => line === header),
    );
    const lines = rows.slice(0, first + 1 + ROWS_SHOWN).map(({ cells, line }) => {
      // R's header has no cell over its row names.
      const missing = line === header ? Math.max(0, roles.length - cells.length) : 0;
      const texts = [...Array(missing).fill(""), ...cells].map((cell) =>
        cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell,
      );
      return html(
        "tr",
        { class: line < header ? "above" : line === header && "names" },
        html("th", { scope: "row" }, `${line}`),
        ...texts.map((text) => html("td", {}, text)),
      );
    });
    const choices =
      roles.length > 0 &&
      html("tr", {}, html("td"), ...roles.map((menu) => html("td", {}, menuOf(say, menu, wish))));
    return html(
      "div",
      { class: "preview", tabindex: 0, role: "group", "aria-label": say("ui.reading.preview") },
      html("table", {}, choices, ...lines),
    );
  }

  /** A table may have thousands of columns, so their menus wait until the panel is open. */
  function draw() {
    if (!due || !panel.open) return;
    const { menus, rows, groups = [] } = due;
    refill(body, [
      toolbar(menus),
      rows.length > 0 && preview(due),
      ...groups.map(({ title, menus }) =>
        html("fieldset", {}, html("legend", {}, say.text(title)), toolbar(menus)),
      ),
    ]);
    due = undefined;
  }

  return {
    asking,
    panel,
    /**
     * @param {Reading} [reading]
     * @param {import("../core/facts.js").Text} [gist] Stands on the closed panel.
     * @param {import("../core/question.js").Question} [asked]
     */
    show(reading, gist, asked) {
      const hadFocus = asking.matches(":focus-within");
      due = reading;
      set(panel, { hidden: !reading?.menus.length });
      setText(summary, say.text(gist || { key: "ui.reading.title" }));
      const answers =
        asked?.answers.map(([text, wishes]) => button(say.text(text), () => wish(wishes))) ?? [];
      refill(
        asking,
        asked ? [html("p", {}, say(asked.fact)), html("div", { class: "toolbar" }, ...answers)] : [],
      );
      if (asked && !panel.open) panel.open = isOpenToAsk = true;
      // It stays open for a reader who is working in it.
      else if (!asked && isOpenToAsk) [panel.open, isOpenToAsk] = [!hadFocus, false];
      draw();
      if (hadFocus) (answers[0] ?? summary).focus();
    },
  };
}
