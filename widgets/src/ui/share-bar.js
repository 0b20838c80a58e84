import { button, html, setText } from "../dom.js";
import { site } from "../share/addresses.js";
import { BYTE_ORDER_MARK, download } from "../share/download.js";
import { flatten, toPng, toSvg } from "../share/picture.js";
import { toCsv, toLatex, toMarkdown } from "../share/tables.js";

/**
 * The buttons under every widget that pass it on or take its results away.
 * @param {import("./widget.js").Widget<any>} widget
 */
export function shareBar(widget) {
  const status = html("span", { role: "status" });
  const byHand = html("textarea", { "aria-label": "Text to copy", readonly: true, hidden: true });

  /**
   * @param {string} label
   * @param {() => string} make
   */
  const copier = (label, make) =>
    button(label, async () => {
      byHand.value = make();
      try {
        await navigator.clipboard.writeText(byHand.value);
        byHand.hidden = true;
        setText(status, "Copied.");
        setTimeout(() => setText(status, ""), 3000);
      } catch {
        // Pages on plain HTTP and most iframes have no clipboard.
        byHand.hidden = false;
        byHand.select();
        setText(status, "Copy the selected text.");
      }
    });

  function picture() {
    const drawing = widget.picture();
    const stage = html("div", { class: "stage" }, !drawing.isConnected && drawing);
    bar.append(stage);
    const flat = flatten(drawing, getComputedStyle(stage).backgroundColor);
    stage.remove();
    return flat;
  }

  const bar = html(
    "div",
    { class: "share result", part: "share" },
    site && copier("Copy link", () => widget.link),
    copier("Copy embed code", () => widget.embedCode),
    html(
      "details",
      {},
      html("summary", {}, "Export"),
      copier("Copy Markdown", () => toMarkdown(widget.tables())),
      copier("Copy LaTeX", () => toLatex(widget.tables())),
      button("Save CSV", () => download(`${widget.localName}.csv`, BYTE_ORDER_MARK, toCsv(widget.tables()))),
      button("Save SVG", () => download(`${widget.localName}.svg`, toSvg(picture()))),
      button("Save PNG", async () => download(`${widget.localName}.png`, (await toPng(picture())) ?? "")),
    ),
    status,
    byHand,
  );
  return bar;
}
