// Self-contained pages. generator/fourfold/pages/standalone.py publishes an empty one for each script.
import { html, set } from "../dom.js";

/**
 * The empty page comes as a script, because a site that is opened from disk cannot fetch.
 * @param {URL} assets
 * @param {string} script
 * @returns {Promise<Document>}
 */
function emptyPage(assets, script) {
  return new Promise((resolve, reject) => {
    const carrier = html("script", {
      src: `${assets}standalone/${script}`,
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
export async function standalonePage(assets, { kind, state, script, title }) {
  const page = await emptyPage(assets, script);
  page.title = title;
  page.querySelector("h1")?.append(title);
  page.querySelector("main")?.append(set(page.createElement(`fourfold-${kind}`), state));
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/**
 * @param {URL} assets
 * @param {string} script
 */
export const scriptText = async (assets, script) => (await emptyPage(assets, script)).scripts[0].text;
