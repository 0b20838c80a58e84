import { InputError } from "../../core/input-error.js";
import { readPastedMatrix } from "../../core/multiclass/pasted-matrix.js";
import { button, html, setText } from "../../dom.js";

/**
 * Takes a pasted table. One that cannot be read stays in the box, to be mended.
 * @param {(table: ReturnType<typeof readPastedMatrix>) => void} use
 */
export function pasteBox(use) {
  const box = html("textarea", { "aria-label": "Table to read", rows: 4, wrap: "off" });
  const outcome = html("div");
  const node = html(
    "details",
    { class: "paste" },
    html("summary", {}, "Paste a table"),
    box,
    button("Read table", read),
    outcome,
  );

  function read() {
    const message = html("p", { class: "hint", role: "status" });
    node.open = true;
    try {
      const table = readPastedMatrix(box.value);
      use(table);
      const totals = table.hadTotals ? " Totals were left out." : "";
      setText(
        message,
        `Read ${table.matrix.length} classes, with the truth in the ${table.isTurned ? "columns" : "rows"}.${totals}`,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      Object.assign(message, {
        className: "problem",
        role: "alert",
        textContent: `${error.message} The matrix is unchanged.`,
      });
    }
    outcome.replaceChildren(message);
  }

  return {
    node,
    /** A table may be pasted into any field. One value is left to the field.
     * @param {ClipboardEvent} event */
    onpaste(event) {
      const text = event.clipboardData?.getData("text") ?? "";
      const isMending = event.target === box && box.selectionEnd - box.selectionStart < box.value.length;
      if (isMending || !/[\t\n\r]|\[\[/.test(text.trim())) return;
      event.preventDefault();
      box.value = text;
      read();
    },
  };
}
