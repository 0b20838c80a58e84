// The snippet for each host. docs/teach/hosts.md has the whole recipes.
import { elementMarkup, isPublished, scriptMarkup, site } from "../share/addresses.js";
import { toFragment } from "../share/fragment.js";

/**
 * @typedef {object} Choice
 * @property {string} kind
 * @property {Record<string, string>} state
 * @property {string} script
 * @property {string} title
 * @property {number} height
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
function iframe({ kind, state, title, height }) {
  const address = isPublished ? `${site}embed/${kind}.html#${toFragment(state)}` : fileName(kind);
  const source = address.replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="${title}" width="100%" height="${height}" frameborder="0"></iframe>`;
}

// A deck cuts off whatever is taller than its slides, unless the slide can scroll.
const SLIDE = '<section data-prevent-swipe style="max-height: 100%; overflow: auto">';

const SCRIPT_NOTE = isPublished ? "" : " Save the script beside that file.";

/** @type {Record<string, { name: string, note: string, snippet: (choice: Choice) => string }>} */
export const HOSTS = {
  html: {
    name: "Plain HTML",
    note: `Paste it into your HTML file.${SCRIPT_NOTE}`,
    snippet: ({ kind, state, script }) => `${scriptMarkup(script)}\n${elementMarkup(kind, state)}`,
  },
  iframe: {
    name: "Learning platform (iframe)",
    note: isPublished
      ? "Paste it into the platform’s HTML view."
      : "Download the HTML file, upload it to your platform, and put its address in src.",
    snippet: iframe,
  },
  mkdocs: {
    name: "MkDocs",
    note: "Add fourfold-widgets to the plugins in mkdocs.yml, and paste this into a page.",
    snippet: (choice) => `{{ fourfold(${callArguments(choice)}) }}`,
  },
  sphinx: {
    name: "Sphinx with MyST",
    note: "Add the script to html_js_files in conf.py, and paste this into a page.",
    snippet: ({ kind, state }) => ["```{raw} html", elementMarkup(kind, state), "```"].join("\n"),
  },
  revealjs: {
    name: "reveal.js",
    note: `Paste it among the slides in your HTML file.${SCRIPT_NOTE}`,
    snippet: ({ kind, state, script }) =>
      `${SLIDE}\n  ${scriptMarkup(script)}\n  ${elementMarkup(kind, state)}\n</section>`,
  },
  jupyter: {
    name: "Jupyter",
    note: "Install Fourfold where the notebook runs, and paste this into a cell.",
    snippet: (choice) => `import fourfold\n\nfourfold.widget(${callArguments(choice)})`,
  },
};
