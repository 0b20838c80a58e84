// From a `lang` to the words that answer to it. A language other than the script's own comes in a file of its own.
import { registry } from "../core/registry.js";
import { remembering } from "../core/remembering.js";

/** @param {string} tag */
export const wordsName = (tag) => `fourfold-words-${tag}.js`;

/**
 * A tag and those that it falls back to: de-AT, de. One in another script is left out, as zh is for zh-TW. None for one that is malformed.
 * @type {(lang: string | undefined) => string[]}
 */
const fallbacks = remembering((lang = "") => {
  try {
    const parts = new Intl.Locale(lang.trim().replaceAll("_", "-")).baseName.split("-");
    const tags = parts.map((_, i) => parts.slice(0, parts.length - i).join("-"));
    const scripts = tags.map((tag) => new Intl.Locale(tag).maximize().script);
    return tags.filter((_, i) => scripts[i] === scripts[0]);
  } catch {
    return [];
  }
});

/**
 * The tag of the file of words that a `lang` needs, if the site publishes one or the page has one.
 * @param {string} [lang]
 */
export function fileTag(lang) {
  const known = { ...registry.languages, ...globalThis.FourfoldWords, [registry.language]: true };
  const tag = fallbacks(lang).find((each) => each in known);
  return tag === registry.language ? undefined : tag;
}

/** @type {Set<string>} */
const misfits = new Set();

/**
 * The best that can be done for a `lang` with the files that have come so far.
 * @param {string} [lang]
 * @returns {{ language: string, tag?: string, words?: Record<string, string> }} `language` keeps the region.
 */
export function languageFor(lang) {
  const tags = fallbacks(lang);
  // English has one form of numbers, the neutral one.
  const language = tags.at(-1) === "en" ? "en" : tags[0];
  for (const tag of tags) {
    if (tag === registry.language) return { language };
    const file = globalThis.FourfoldWords?.[tag];
    if (file && file.fits === registry.fits) return { language, tag, words: file.words };
    if (file && !misfits.has(tag)) {
      misfits.add(tag);
      console.warn(`${wordsName(tag)} is from another build than this script`);
    }
    // Only the site's own pages answer this: see site/late-words.js.
    if (!file && tag in registry.languages) {
      globalThis.dispatchEvent?.(
        new CustomEvent("fourfold-needs", { detail: `${wordsName(tag)}?${registry.fits}` }),
      );
    }
  }
  return { language: registry.language };
}
