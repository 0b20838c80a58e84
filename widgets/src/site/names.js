// Finds the reference pages that go by a name, however the reader types it.

/**
 * @typedef {object} NamedPage
 * @property {string} path
 * @property {string} summary
 * @property {string[]} names Its own name first.
 * @property {string[]} confusedWith Ambiguous names that may mean it.
 */

/** @type {Record<string, string>} */
const SPELLED = { α: "alpha", β: "beta", κ: "kappa", π: "pi", φ: "phi", "+": "plus" };
const MOST = 4;

/**
 * Lower-case words, each with a space after it and no final s. A dash at the end is a sign, as in LR−.
 * @param {string} text
 */
const words = (text) =>
  `${text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/ø/g, "o")
    .replace(/['’]|\p{M}/gu, "")
    .replace(/(?<=\p{L}{3})s\b/gu, "")
    .replace(/\btype[ -]?([12])\b/, (_, digit) => `type ${"i".repeat(digit)}`)
    .replace(/[-−–]\s*$/, " minus")
    .replace(/[αβκπφ+]/g, (sign) => ` ${SPELLED[sign]} `)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;

/**
 * The page with exactly this name, then those mistaken for it, then those with a name that starts so.
 * @param {NamedPage[]} pages
 * @param {string} query
 */
export function pagesNamed(pages, query) {
  const typed = words(query);
  if (!typed.trim()) return [];
  /** @type {((page: NamedPage) => string | undefined)[]} */
  const ways = [
    (page) => page.names.find((name) => name.toLowerCase() === query.trim().toLowerCase()),
    (page) => page.names.find((name) => words(name) === typed),
    (page) => page.confusedWith.find((name) => words(name) === typed) && page.names[0],
    (page) => page.names.find((name) => words(name).startsWith(typed)),
    (page) => page.confusedWith.find((name) => words(name).startsWith(typed)) && page.names[0],
  ];
  /** @type {Map<NamedPage, string>} */
  const found = new Map();
  for (const way of ways) {
    for (const page of pages) {
      const name = way(page);
      if (name && !found.has(page)) found.set(page, name);
    }
  }
  return [...found].slice(0, MOST).map(([page, name]) => ({ page, name }));
}
