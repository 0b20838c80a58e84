// The two ways to pass a widget on: a link to its page, and markup for another page.

import { InputError } from "../../core/input-error.js";
import { registry } from "../../core/registry.js";
import { fileTag, wordsName } from "../language.js";
import { MAX_LINK, toFragment } from "./fragment.js";
import { withReferences } from "./references.js";
import { tableMarkup } from "./table-markup.js";

// The site's own pages tell the script where the site is, since it may have been built with no address.
const ownSite = document.currentScript?.dataset.site;
export const site = ownSite ? new URL(ownSite, document.baseURI).href : registry.site;
/** A folder on the author's disk is of no use in someone else's page. */
export const isPublished = site?.startsWith("http");

/**
 * @param {string} name Such as "calculator".
 * @param {Record<string, string>} state
 */
export const linkTo = (name, state) => `${site}widgets/${name}.html#${toFragment(state)}`;

/** @param {string} link */
export function workingLink(link) {
  if (link.length > MAX_LINK) throw new InputError("ui.link.tooLong");
  return link;
}

/**
 * The tables show until the element is defined. In Markdown, a line that starts with an unknown tag becomes a
 * paragraph, which a table would end, and the element with it. So a div goes around them.
 * @param {string} name
 * @param {Record<string, string>} state
 * @param {string[][][]} tables
 */
export function elementMarkup(name, state, tables) {
  const attributes = Object.entries(state).map(([key, value]) => {
    const quote = value.includes('"') ? "'" : '"';
    return ` ${key}=${quote}${withReferences(value, /[&<>'{\n\r]/g)}${quote}`;
  });
  return `<div><fourfold-${name}${attributes.join("")}>${tableMarkup(tables, state.lang)}</fourfold-${name}></div>`;
}

/** @param {string} kind */
export const scriptName = (kind) => `fourfold-${kind}.js`;

/**
 * A tag for each script that a widget needs. The words come first, so that it starts in their language.
 * @param {string} kind
 * @param {Record<string, string>} state
 * @param {boolean} [isFromSite] Otherwise the scripts go beside the page.
 */
export function scriptMarkup(kind, { lang }, isFromSite = isPublished) {
  const tag = fileTag(lang);
  return [...(tag ? [wordsName(tag)] : []), scriptName(kind)].map(
    (name) => `<script src="${isFromSite ? `${site}assets/` : ""}${name}"></script>`,
  );
}
