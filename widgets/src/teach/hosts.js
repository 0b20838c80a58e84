// The snippet for each host. docs/teach/hosts.md has the whole recipes.

import { fact } from "../core/facts.js";
import { fileTag, wordsName } from "../ui/language.js";
import { elementMarkup, scriptMarkup, site } from "../ui/share/addresses.js";
import { toFragment } from "../ui/share/fragment.js";
import { withReferences } from "../ui/share/references.js";

/**
 * @typedef {object} Choice
 * @property {string} kind
 * @property {Record<string, string>} state
 * @property {() => string[][][]} tables What shows where scripts do not run.
 * @property {string} title
 * @property {number} height
 * @property {boolean} isFromSite The snippet loads the widget from this site. Otherwise, from a file beside the page.
 */

/** @param {string} kind */
export const fileName = (kind) => `fourfold-${kind}.html`;

/** Text in quotes that Python and Jinja both read, and in which Markdown sees no code and no end of a call.
 * @param {string} text */
function quoted(text) {
  const quote = text.includes('"') ? "'" : '"';
  const safe = text.replace(
    /[\\'`{}\n\r]/g,
    (mark) => `\\x${mark.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
  return quote + safe + quote;
}

/** @param {Choice} choice */
function callArguments({ kind, state }) {
  const keywords = Object.entries(state).map(
    ([name, text]) => `${name.replaceAll("-", "_")}=${/^(0|[1-9]\d*)$/.test(text) ? text : quoted(text)}`,
  );
  return [quoted(kind), ...keywords].join(", ");
}

/** @param {Choice} choice */
function iframe({ kind, state, title, height, isFromSite }) {
  const address = isFromSite ? `${site}embed/${kind}.html#${toFragment(state)}` : fileName(kind);
  const source = address.replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="${withReferences(title, /[&"<]/g)}" width="100%" height="${height}" frameborder="0" allow="clipboard-write"></iframe>`;
}

// A deck cuts off whatever is taller than its slides, unless the slide can scroll. At its full height, a slide is not
// centred, so a widget has room to grow.
const SLIDE = '<section data-prevent-swipe style="height: 100%; overflow: auto">';

/** How to write a widget into each host. Its name and its note are in the words.
 * @type {Record<string, (choice: Choice) => string>} */
export const HOSTS = {
  html: ({ kind, state, tables, isFromSite }) =>
    [...scriptMarkup(kind, state, isFromSite), elementMarkup(kind, state, tables())].join("\n"),
  iframe,
  mkdocs: (choice) => `{{ fourfold(${callArguments(choice)}) }}`,
  sphinx: ({ kind, state, tables }) =>
    ["```{raw} html", elementMarkup(kind, state, tables()), "```"].join("\n"),
  revealjs: ({ kind, state, tables, isFromSite }) =>
    `${SLIDE}\n  ${scriptMarkup(kind, state, isFromSite).join("\n  ")}\n  ${elementMarkup(kind, state, tables())}\n</section>`,
  jupyter: (choice) => `import fourfold\n\nfourfold.widget(${callArguments(choice)})`,
};

/** The hosts whose snippet names a file, and where it comes from unless the teacher chooses. A page of one's own
 * should work offline, and a learning platform is online anyway.
 * @type {Record<string, "beside" | "site">} */
export const USUAL_SOURCE = { html: "beside", revealjs: "beside", iframe: "site" };

/**
 * What to do with a host's snippet.
 * @param {string} host
 * @param {Choice} choice
 */
export function noteOn(host, { isFromSite, state }) {
  const needsFile = host in USUAL_SOURCE && !isFromSite;
  if (needsFile && host === "iframe") return fact("teach.host.uploadFile");
  const tag = (needsFile || host === "sphinx") && fileTag(state.lang);
  return [
    fact(`teach.host.note.${host}`),
    needsFile && fact("teach.host.saveScript"),
    tag && fact("teach.host.words", { file: wordsName(tag) }),
  ];
}
