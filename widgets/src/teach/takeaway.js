// The builder's result: a snippet for the chosen host, or a file.

import { button, field, html, select, set, setText } from "../ui/dom.js";
import { fileTag, wordsName } from "../ui/language.js";
import { isPublished, scriptName } from "../ui/share/addresses.js";
import { copy } from "../ui/share/clipboard.js";
import { download } from "../ui/share/download.js";
import { editionSpeaker as say } from "../ui/speaker.js";
import { fileName, HOSTS, noteOn, USUAL_SOURCE } from "./hosts.js";
import { scriptText, standalonePage } from "./standalone.js";
import { wordsText } from "./words-file.js";

/** Room in an iframe for what a reader unfolds. */
const SPARE_HEIGHT = 60;
/** The lab is a few buttons until a reader loads a table. */
const LEAST_HEIGHT = 620;

const PREVIEW = /\/\/(localhost|127\.0\.0\.1)[:/]/;

/**
 * The results that a reader starts with. The preview may have got further, or hold data that is left out.
 * @param {import("../ui/widget.js").Widget<any>} preview
 * @param {Record<string, string>} state
 * @param {string} title
 */
function tablesOf(preview, state, title) {
  const isSame = Object.entries(preview.state).every(([name, text]) => state[name] === text);
  const fresh = () => /** @type {typeof preview} */ (set(document.createElement(preview.localName), state));
  const widget = isSame && !preview.unshared ? preview : fresh();
  const tables = widget.isSound ? widget.tables() : [];
  return tables.length ? tables : [[[title]]];
}

/**
 * @param {URL} assets
 * @param {Record<string, string>} picked The host, and the source that was chosen for each. It is changed in place.
 * @param {() => void} changed
 */
export function takeaway(assets, picked, changed) {
  /** @type {import("./hosts.js").Choice} */
  let choice;
  /** @type {import("../ui/widget.js").Widget<any>} */
  let preview;

  /** @type {(name: string, value: string) => void} */
  function pick(name, value) {
    picked[name] = value;
    changed();
    draw();
  }

  const hosts = select(
    { name: "host", onchange: () => pick("host", hosts.value) },
    Object.keys(HOSTS).map((id) => [id, say(`teach.host.name.${id}`)]),
  );
  hosts.value = picked.host ?? hosts.value;
  const sources = select(
    { name: "loads-from", onchange: () => pick(hosts.value, sources.value) },
    ["beside", "site"].map((id) => [id, say(`teach.builder.source.${id}`)]),
  );
  const sourceField = field(say("teach.builder.sourceMenu"), sources);
  const snippet = html("textarea", { name: "snippet", readonly: true, rows: 4 });
  const note = html("span");
  const recipe = html("a", {}, say("teach.builder.recipe"));
  const leftOut = html("p", { role: "status", class: "builder-note" });
  const status = html("p", { role: "status", class: "builder-hint" });

  async function copySnippet() {
    setText(status, say((await copy(snippet)) ? "ui.share.copied" : "ui.share.copyByHand"));
  }

  /**
   * @param {string} name
   * @param {Promise<string>} content
   */
  const save = (name, content) =>
    content.then(
      (text) => download(name, text),
      () => setText(status, say("teach.builder.notLoaded")),
    );

  const saveWords = button(say("teach.builder.saveWords"), () =>
    save(wordsName(`${fileTag(choice.state.lang)}`), wordsText(assets, choice.state.lang)),
  );
  const buttons = [
    button(say("teach.builder.copy"), copySnippet, { class: "teach-main" }),
    button(say("teach.builder.download"), () => save(fileName(choice.kind), standalonePage(assets, choice))),
    button(say("teach.builder.saveScript"), () =>
      save(scriptName(choice.kind), scriptText(assets, choice.kind)),
    ),
    saveWords,
  ];

  function draw() {
    const { isSound, unshared } = preview;
    sourceField.hidden = !isPublished || !(hosts.value in USUAL_SOURCE);
    sources.value = picked[hosts.value] ?? USUAL_SOURCE[hosts.value];
    choice.isFromSite = !sourceField.hidden && sources.value === "site";
    snippet.value = isSound ? HOSTS[hosts.value](choice) : "";
    setText(note, `${say.text(noteOn(hosts.value, choice))} `);
    set(recipe, { href: `${assets}../teach/hosts.html#${hosts.value}` });
    const warning = PREVIEW.test(snippet.value) ? say("teach.builder.localAddress") : "";
    setText(status, isSound ? warning : say("teach.builder.wrongSetting"));
    setText(leftOut, unshared ? say("teach.builder.dataLeftOut") : "");
    saveWords.hidden = !fileTag(choice.state.lang);
    for (const each of buttons) each.disabled = !isSound;
  }

  return {
    node: html(
      "div",
      {},
      field(say("teach.builder.host"), hosts),
      sourceField,
      html("p", { class: "builder-hint" }, note, recipe),
      field(say("teach.builder.snippet"), snippet),
      leftOut,
      html("div", { class: "teach-buttons" }, ...buttons),
      status,
    ),
    /**
     * @param {import("../ui/widget.js").Widget<any>} widget
     * @param {Record<string, string>} state
     */
    show(widget, state) {
      preview = widget;
      const title = widget.say(`${widget.kind}.title`);
      choice = {
        kind: widget.kind,
        state,
        tables: () => tablesOf(widget, state, title),
        title,
        height: Math.max(widget.offsetHeight + SPARE_HEIGHT, LEAST_HEIGHT),
        isFromSite: false,
      };
      draw();
    },
  };
}
