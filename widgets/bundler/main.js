// Writes widgets/dist from widgets/src. With --check, fails if the committed files differ instead.
// The scripts hold code alone. Python joins each with the words and data that catalogue.json lists for it.
import { createHash } from "node:crypto";
import { glob, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { LATE_IN_LAB } from "../src/ui/late-widgets.js";
import { CLOSING_PARTS, closingNeeds } from "./closing-quiz.js";
import { compile, importing, SOURCE } from "./compile.js";
import { compileParts } from "./parts.js";
import { keysIn, readWords, shortKeys } from "./words.js";

const DIST = join(SOURCE, "../dist");

/** @returns {Promise<Record<string, import("../src/core/attributes.js").Manifest & { parts?: string[] }>>} */
async function readManifests() {
  // A manifest only describes, so it needs no edition's data.
  Object.assign(globalThis, { FOURFOLD_REGISTRY: {} });
  const manifests = [];
  for await (const file of glob("*/manifest.js", { cwd: SOURCE })) {
    const { default: manifest, parts } = await import(pathToFileURL(join(SOURCE, file)).href);
    manifests.push({ ...manifest, parts });
  }
  return Object.fromEntries(manifests.sort((a, b) => a.order - b.order).map((each) => [each.kind, each]));
}

const widgets = await readManifests();
const { DIALECT: common } = await import("../src/core/dialect.js");
const labLimits = {
  classes: (await import("../src/core/folds.js")).MAX_CLASSES,
  models: (await import("../src/lab/model/roles.js")).MAX_MODELS,
  texts: (await import("../src/table/column.js")).MAX_TEXTS,
};
const { words, alsoGiven } = await readWords(SOURCE);
const kinds = Object.keys(widgets);

/** These widgets, each after those that it holds.
 * @type {(names: string[]) => string[]} */
const withHeld = (names) => [
  ...new Set(names.flatMap((kind) => [...withHeld(widgets[kind].holds ?? []), kind])),
];
/** @param {string[]} names */
const elements = (names) => withHeld(names).map((kind) => `${kind}/element.js`);
const EXPORTS = "ui/share/exports.js";
const RESULT_SHEET = "quiz/result-sheet.js";
/** A script that needs no other. The export menu must have its buttons before an element starts.
 * @param {string[]} modules */
const selfContained = (modules) =>
  compile(importing([EXPORTS, ...(modules.includes("quiz/element.js") ? [RESULT_SHEET] : []), ...modules]));

/** @typedef {{ content: string[], aliases: string[] }} Needs What a script reads of the edition, as in a manifest. */

/**
 * @param {string[]} names
 * @param {string[]} [late] Held widgets that come with their own data.
 * @returns {Needs}
 */
function needsOf(names, late = []) {
  const readers = withHeld(names).filter((kind) => !late.includes(kind));
  return {
    content: [...new Set(readers.flatMap((kind) => widgets[kind].content ?? []))],
    aliases: [...new Set(readers.flatMap((kind) => widgets[kind].aliases ?? []))],
  };
}

/** @type {Record<string, string>} */
const files = { "palette.css": await readFile(join(SOURCE, "ui/palette.css"), "utf8") };
/** @type {Record<string, Needs & { words: string[] }>} */
const scripts = {};
/**
 * @param {string} name
 * @param {string} code
 */
function add(name, code, needs = needsOf([])) {
  files[name] = code;
  scripts[name] = { ...needs, words: keysIn(code, words) };
}

for (const kind of kinds) add(`fourfold-${kind}.js`, await selfContained(elements([kind])), needsOf([kind]));
const firstTwo = ["calculator", "playground"];
add("fourfold.js", await selfContained(elements(firstTwo)), needsOf(firstTwo));
add("fourfold-all.js", await selfContained([...elements(kinds), "teach/makers.js"]), needsOf(kinds));

add("site.js", await compile(importing(["site/page.js"])));
add("dialect.js", await compile(importing(["site/dialect-control.js"])));
add("steps.js", await compile(importing(["site/steps.js"])));
add("standalone.js", await compile(importing(["site/standalone-page.js"])));
add("lab-given.js", await compile(importing(["lab/given.js"])));
add("search.js", await compile(importing(["site/search.js"])));
add("defer-search.js", await compile(importing(["site/defer-search.js"])));

/** Only the site's own pages show a widget in its calm form.
 * @param {string} kind */
const calmForm = (kind) => (widgets[kind].parts ? [`${kind}/calm.js`] : []);
/** The held widgets that a part leaves out. `site/late-held.js` loads their own parts.
 * @type {Record<string, string[]>} */
const LATE = { lab: LATE_IN_LAB };
/** @param {string} kind */
const partModules = (kind) => [
  ...withHeld([kind]).map((each) =>
    LATE[kind]?.includes(each) ? "site/late-held.js" : `${each}/element.js`,
  ),
  ...calmForm(kind),
];
const entries = {
  ...Object.fromEntries(kinds.map((kind) => [kind, { modules: partModules(kind) }])),
  exports: { modules: [EXPORTS] },
  "result-sheet": { modules: [RESULT_SHEET] },
  builder: { modules: ["teach/builder.js"] },
  "worksheet-form": { modules: ["teach/worksheet-form.js"] },
  ...CLOSING_PARTS,
};
const parts = await compileParts(entries, "quiz", kinds);
for (const [name, code] of Object.entries(parts)) {
  const readsFor = name === "worksheet-form" ? ["quiz"] : kinds.filter((kind) => kind === name);
  add(
    `parts/${name}.js`,
    code,
    name in CLOSING_PARTS ? closingNeeds(name, code, widgets.quiz) : needsOf(readsFor, LATE[name]),
  );
}
// A page that the builder saves has its widget's title, in the language chosen. These keys stay whole.
const titles = kinds.map((kind) => `${kind}.title`);
scripts["parts/builder.js"].words.push(...titles);
const short = shortKeys(
  Object.keys(scripts).map((name) => files[name]),
  Object.fromEntries(Object.entries(words).filter(([key]) => !titles.includes(key))),
);
for (const name in scripts) files[name] = short.shorten(files[name]);
// Parts fit only those of the same build, so a site publishes them under a name that no cache can have seen.
const partsVersion = createHash("sha256")
  .update(Object.values(parts).map(short.shorten).join(""))
  .digest("hex")
  .slice(0, 8);

const used = new Set(Object.values(scripts).flatMap((script) => script.words));
for (const [kind, { attributes }] of Object.entries(widgets)) {
  // Python reads these.
  for (const key of ["title", "summary", ...Object.keys(attributes).map((name) => `attributes.${name}`)]) {
    for (const found of keysIn(`"${kind}.${key}"`, words)) used.add(found);
  }
}
for (const name in common) used.add(`ui.attributes.${name}`);
const unused = Object.keys(words).filter((key) => !used.has(key));
if (unused.length) throw new Error(`No code uses these words: ${unused.join(", ")}`);

files["catalogue.json"] =
  `${JSON.stringify({ partsVersion, common, widgets, labLimits, scripts, words, alsoGiven, shortKeys: short.names }, null, 1)}\n`;

if (process.argv.includes("--check")) {
  const committed = await Array.fromAsync(glob("**/*.*", { cwd: DIST }));
  for (const name of new Set([...Object.keys(files), ...committed])) {
    if (committed.includes(name) && files[name] === (await readFile(join(DIST, name), "utf8"))) continue;
    console.error(`widgets/dist/${name} is out of date. Run: make bundle`);
    process.exitCode = 1;
  }
} else {
  await rm(DIST, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(DIST, name)), { recursive: true });
    await writeFile(join(DIST, name), content);
  }
}
