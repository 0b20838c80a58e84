// The builder's result: a snippet for the chosen host, or a file.

import { button, field, html, select, set, setText } from "../dom.js";
import { download } from "../share/download.js";
import { fileName, HOSTS } from "./hosts.js";
import { scriptText, standalonePage } from "./standalone.js";

/** Room in an iframe for what a reader unfolds. */
const SPARE_HEIGHT = 60;

const PREVIEW = /\/\/(localhost|127\.0\.0\.1)[:/]/;

/** @param {URL} assets */
export function takeaway(assets) {
  /** @type {import("./hosts.js").Choice} */
  let choice;
  let isSound = true;

  const hosts = select(
    { name: "host", onchange: draw },
    Object.entries(HOSTS).map(([id, { name }]) => [id, name]),
  );
  const snippet = html("textarea", { name: "snippet", readonly: true, rows: 4 });
  const note = html("span");
  const recipe = html("a", {}, "The whole recipe");
  const status = html("p", { role: "status", class: "builder-hint" });

  async function copy() {
    snippet.select();
    try {
      await navigator.clipboard.writeText(snippet.value);
      setText(status, "Copied.");
    } catch {
      setText(status, "Copy the selected text.");
    }
  }

  /**
   * @param {string} name
   * @param {Promise<string>} content
   */
  const save = (name, content) =>
    content.then(
      (text) => download(name, text),
      () => setText(status, "The file could not be loaded. Check your connection and try again."),
    );

  const buttons = [
    button("Copy snippet", copy, { class: "teach-main" }),
    button("Download HTML file", () => save(fileName(choice.kind), standalonePage(assets, choice))),
    button("Save the script", () => save(choice.script, scriptText(assets, choice.script))),
  ];

  function draw() {
    const host = HOSTS[hosts.value];
    snippet.value = isSound ? host.snippet(choice) : "";
    setText(note, `${host.note} `);
    set(recipe, { href: `${assets}../teach/hosts.html#${hosts.value}` });
    const warning = PREVIEW.test(snippet.value)
      ? "This snippet points at your own computer. For students, download the file or publish the site."
      : "";
    setText(status, isSound ? warning : "Mend the setting that the widget below names.");
    for (const each of buttons) each.disabled = !isSound;
  }

  return {
    node: html(
      "div",
      {},
      field("Host", hosts),
      html("p", { class: "builder-hint" }, note, recipe),
      field("Snippet", snippet),
      html("div", { class: "teach-buttons" }, ...buttons),
      status,
    ),
    /**
     * @param {import("../ui/widget.js").Widget<any>} widget
     * @param {import("../builder.js").Entry} entry
     */
    show(widget, { script, title }) {
      const { kind, state, offsetHeight } = widget;
      choice = { kind, state, script, title, height: offsetHeight + SPARE_HEIGHT };
      isSound = !widget.shadowRoot?.querySelector(".body.stale");
      draw();
    },
  };
}
