import { fact } from "../core/facts.js";
import { mistakeIn } from "../core/input-error.js";
import { Question } from "../core/question.js";
import { readMatrix } from "../table/matrix.js";
import { button, html } from "../ui/dom.js";
import { readingPanel } from "../ui/reading-panel.js";

/**
 * Takes a pasted table. One that cannot be read stays in the box, to be mended.
 * @param {import("../ui/speaker.js").Say} say
 * @param {(table: ReturnType<typeof readMatrix>) => void} use
 */
export function pasteBox(say, use) {
  /** @type {import("../core/question.js").Wishes} */
  let wishes = {};
  const box = html("textarea", {
    "aria-label": say("multiclass.paste.box"),
    rows: 4,
    wrap: "off",
    "data-draft": true,
  });
  const outcome = html("div");
  const reading = readingPanel(say, (more) => read({ ...wishes, ...more }));
  const node = html(
    "details",
    { class: "paste" },
    html("summary", {}, say("ui.paste")),
    box,
    button(say("multiclass.paste.read"), () => read({})),
    outcome,
    reading.asking,
    reading.panel,
  );

  /** @param {typeof wishes} next */
  function read(next) {
    /** @type {import("../table/table.js").Outline} */
    const outline = { menus: [], rows: [] };
    wishes = next;
    node.open = true;
    try {
      const table = readMatrix(box.value, wishes, outline, say.dialect);
      use(table);
      const key = table.isTurned ? "multiclass.paste.turned" : "multiclass.paste.upright";
      const summary = [
        fact(key, { count: table.matrix.length }),
        table.hadTotals && fact("multiclass.paste.totals"),
      ];
      outcome.replaceChildren(html("p", { class: "hint", role: "status" }, say.text(summary)));
      reading.show(outline);
    } catch (error) {
      const asked = error instanceof Question ? error : undefined;
      const text = say("multiclass.paste.failed", { cause: !asked && mistakeIn(error).fact }).trim();
      outcome.replaceChildren(html("p", { class: asked ? "hint" : "problem", role: "alert" }, text));
      reading.show(outline, undefined, asked);
      if (asked) reading.asking.scrollIntoView({ block: "nearest" });
    }
  }

  return {
    node,
    box,
    /** A table may be pasted into any field, and takes the place of the last. One value is left to the field.
     * @param {ClipboardEvent} event */
    onpaste(event) {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!(event.target === box ? /[\n\r]|\[\[/ : /[\t\n\r]|\[\[/).test(text.trim())) return;
      event.preventDefault();
      box.value = text;
      read({});
    },
  };
}
