// Self-contained pages. generator/fourfold/pages/standalone.py publishes one with no settings for each widget.

import { html, set } from "../ui/dom.js";
import { scriptName } from "../ui/share/addresses.js";
import { tableMarkup } from "../ui/share/table-markup.js";
import { speakerFor } from "../ui/speaker.js";
import { wordsText } from "./words-file.js";

/**
 * The empty page comes as a script, because a site that is opened from disk cannot fetch.
 * @param {URL} assets
 * @param {string} kind
 * @returns {Promise<Document>}
 */
function emptyPage(assets, kind) {
  return new Promise((resolve, reject) => {
    const carrier = html("script", {
      src: `${assets}standalone/${scriptName(kind)}`,
      onerror: reject,
      onload() {
        resolve(new DOMParser().parseFromString(`${carrier.dataset.page}`, "text/html"));
        carrier.remove();
      },
    });
    document.head.append(carrier);
  });
}

/**
 * @param {URL} assets
 * @param {import("./hosts.js").Choice} choice
 */
export async function standalonePage(assets, { kind, state, tables }) {
  const [page, words] = await Promise.all([emptyPage(assets, kind), wordsText(assets, state.lang)]);
  if (words) {
    const say = speakerFor({ lang: state.lang });
    page.documentElement.lang = say.language;
    for (const heading of page.querySelectorAll("title, h1")) heading.textContent = say(`${kind}.title`);
    page.scripts[0].before(Object.assign(page.createElement("script"), { text: words }));
  }
  const fallback = new DOMParser().parseFromString(tableMarkup(tables(), state.lang), "text/html").body;
  set(page.getElementsByTagName(`fourfold-${kind}`)[0], state).prepend(...fallback.childNodes);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/**
 * @param {URL} assets
 * @param {string} kind
 */
export const scriptText = async (assets, kind) => (await emptyPage(assets, kind)).scripts[0].text;
