// The form on the worksheets page.
import { DIALECT } from "../core/dialect.js";
import { readCount } from "../core/numbers.js";
import { TOPICS } from "../quiz/model/topics.js";
import { historyEntry } from "../site/entry.js";
import { button, field, html, select, set, setText } from "../ui/dom.js";
import { fileTag } from "../ui/language.js";
import { download } from "../ui/share/download.js";
import { editionSpeaker as say, speakerFor } from "../ui/speaker.js";
import { dialectAround, watchSurroundings } from "../ui/surroundings.js";
import { gift } from "./gift.js";
import { OptionError } from "./options.js";
import { ownTableFields } from "./own-table-fields.js";
import { panel } from "./panel.js";
import { scormPackage } from "./scorm/package.js";
import { scriptText } from "./standalone.js";
import { loadWords, OTHER_LANGUAGES } from "./words-file.js";
import styles from "./worksheet-form.css";
import { worksheets } from "./worksheets.js";

const { kept, save } = historyEntry("fourfold-worksheets");

const boxes = Object.keys(TOPICS).map((value) =>
  html("input", { type: "checkbox", value, checked: kept.topics?.includes(value) }),
);
const topicNames = boxes.map(() => html("span"));
const taught = html("input", { type: "checkbox", checked: kept.taught });
const numbers = Object.entries({ seed: 1, versions: 2, questions: 10 }).map(([name, value]) =>
  html("input", { name, value: kept[name] ?? value, inputmode: "numeric" }),
);
const own = ownTableFields(kept);
const form = /** @type {HTMLElement} */ (document.getElementById("worksheet-form"));
const layout = select(
  { name: "layout" },
  DIALECT.layout.options.map((value) => [value, say(`teach.form.layouts.${value}`)]),
);
const layoutAround = () => speakerFor(dialectAround(form)).dialect.layout ?? DIALECT.layout.default;
let pageLayout = layoutAround();
layout.value = kept.layout ?? pageLayout;
const shown = select({}, [
  ["worksheet", say("teach.form.all.worksheet")],
  ["key", say("teach.form.all.key")],
]);
shown.value = kept.shown ?? shown.value;
const language = select({ name: "lang" }, [["", say("teach.builder.default")], ...OTHER_LANGUAGES]);
language.value = kept.lang ?? "";
const assets = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const problem = html("p", { role: "alert" });
let preview = html("iframe");

function options() {
  const [seed, versions, questions] = numbers.map(({ value }) => say.neutral(value, readCount));
  const topics = boxes.filter((box) => box.checked).map((box) => box.value);
  return {
    seed,
    versions,
    questions,
    topics,
    taught: taught.checked,
    layout: layout.value,
    lang: language.value,
    ...own.options(),
  };
}

const inDialect = () => ({ ...dialectAround(form), ...options() });

/**
 * Every version in one document, each starting a new page, so that one print job does for a class.
 * @param {string} kind "worksheet" or "key".
 */
function together(kind) {
  const [first, ...rest] = Object.entries(worksheets(inDialect()))
    .filter(([name]) => name.startsWith(kind))
    .map(([, page]) => new DOMParser().parseFromString(page, "text/html"));
  for (const page of rest) first.body.append(...page.body.children);
  first.title = speakerFor({ lang: language.value })(`teach.form.all.${kind}`);
  return `<!doctype html>\n${first.documentElement.outerHTML}\n`;
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let waiting;

/** @returns {boolean} Whether the options can be used. */
function refresh() {
  clearTimeout(waiting);
  // Two of the topics are named after where their lines stand.
  const sayOnPaper = speakerFor({ layout: layout.value });
  for (const [i, { value }] of boxes.entries()) setText(topicNames[i], sayOnPaper(`quiz.topic.${value}`));
  const tag = fileTag(language.value);
  if (tag && !globalThis.FourfoldWords?.[tag]) {
    // No sheet is better than one in the wrong language.
    for (const part of [output, preview]) part.hidden = true;
    loadWords(assets, tag).then(
      () => globalThis.FourfoldWords?.[tag] && refresh(),
      () => setText(problem, say("teach.builder.notLoaded")),
    );
    return false;
  }
  /** @type {OptionError | undefined} */
  let fault;
  try {
    // Loading the same frame again would add to the history, and Back would show a sheet that the form does not.
    const next = html("iframe", { title: say("teach.form.preview"), srcdoc: together(shown.value) });
    preview.replaceWith(next);
    preview = next;
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    fault = error;
  }
  setText(problem, fault?.message ?? "");
  for (const input of [...numbers, ...own.counts])
    set(input, { "aria-invalid": input.name === fault?.option });
  for (const part of [output, preview]) part.hidden = fault !== undefined;
  return !fault;
}

/** The form's own choice of layout gives way to a newer one for the whole page. */
function followPage() {
  if (pageLayout !== layoutAround()) {
    pageLayout = layout.value = kept.layout = layoutAround();
    save();
  }
  refresh();
}

/** The preview may be waiting for a pause in the typing, so it is made afresh. */
function print() {
  if (refresh()) preview.addEventListener("load", () => preview.contentWindow?.print(), { once: true });
}

/**
 * @param {string} label
 * @param {string} name With * where the seed goes.
 * @param {() => string} make
 */
const saver = (label, name, make) =>
  button(label, () => refresh() && download(name.replace("*", options().seed.trim()), make()));

async function savePackage() {
  const script = await scriptText(assets, "quiz").catch(() =>
    setText(problem, say("teach.builder.notLoaded")),
  );
  if (!script || !refresh()) return;
  try {
    download("fourfold-scorm.zip", scormPackage(inDialect(), script));
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    setText(problem, error.message);
  }
}

const output = html(
  "div",
  {},
  field(say("teach.form.preview"), shown),
  html(
    "div",
    { class: "teach-buttons" },
    button(say("teach.form.print"), print, { class: "teach-main" }),
    saver(say("teach.form.saveSheets"), "worksheets.html", () => together("worksheet")),
    saver(say("teach.form.saveKeys"), "answer-keys-*.html", () => together("key")),
    saver(say("teach.form.saveBank"), "fourfold-bank-*.txt", () => gift(inDialect())),
    button(say("teach.form.savePackage"), savePackage),
  ),
);

const ticks = boxes.map((box, i) => html("label", {}, box, topicNames[i]));
const fields = numbers.map((input) => field(say(`teach.form.option.${input.name}`), input));
const settings = [
  html(
    "fieldset",
    {},
    html("legend", {}, say("teach.form.topics")),
    html("div", { class: "teach-checks" }, ...ticks),
  ),
  html("label", { class: "taught" }, taught, say("teach.form.taught")),
  own.node,
  html("div", { class: "numbers" }, ...fields),
  field(say("teach.form.layout"), layout),
  ...(OTHER_LANGUAGES.length ? [field(say("teach.builder.main.lang"), language)] : []),
];

form.replaceChildren(panel(styles, settings, [problem, output]), preview);
set(form, {
  oninput: () => {
    Object.assign(kept, options(), { shown: shown.value });
    save();
    // Forty versions take a moment to make, so wait for a pause in the typing.
    clearTimeout(waiting);
    waiting = setTimeout(refresh, 150);
  },
  // The theme takes single keys as shortcuts.
  onkeydown: (event) => event.stopPropagation(),
});
watchSurroundings(form, followPage, new AbortController().signal);
refresh();
