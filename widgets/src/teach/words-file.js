// The languages that the forms offer, and the file of words that goes with a teacher's choice.
import { registry } from "../core/registry.js";
import { load } from "../site/load.js";
import { fileTag, wordsName } from "../ui/language.js";

/** The name of each language that the site publishes beside its own. */
export const OTHER_LANGUAGES = Object.entries(registry.languages).filter(
  ([tag]) => tag !== registry.language,
);

/**
 * @param {URL} assets
 * @param {string} [lang]
 * @returns {Promise<string | undefined>} The tag of its file, if it needs one.
 */
export async function loadWords(assets, lang) {
  const tag = fileTag(lang);
  if (tag && !globalThis.FourfoldWords?.[tag])
    await load(new URL(`${wordsName(tag)}?${registry.fits}`, assets));
  return tag;
}

/**
 * @param {URL} assets
 * @param {string} [lang]
 */
export const wordsText = async (assets, lang) => loadedWordsText(await loadWords(assets, lang));

/**
 * The text of a file that has loaded, written anew because a site that is opened from disk cannot fetch. Any page can
 * take it inline.
 * @param {string} [tag]
 */
export function loadedWordsText(tag) {
  if (!tag) return "";
  const entry = JSON.stringify(globalThis.FourfoldWords?.[tag]).replace(
    /[^ -;=-~]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `(window.FourfoldWords??={})["${tag}"]=${entry};dispatchEvent(new Event("fourfold-words"));\n`;
}
