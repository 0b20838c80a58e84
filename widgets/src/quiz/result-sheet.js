// A round's result sheet: each question, the answers given and what was said of them.
import { fact } from "../core/facts.js";
import { html } from "../ui/dom.js";
import { resultSheet } from "../ui/late-widgets.js";
import { download, sentText } from "../ui/share/download.js";
import styles from "./model/paper.css";
import { asHtml, givenHtml, paragraph, rightAnswer, sheetBody, wholePage } from "./model/paper.js";
import { wholePrompt } from "./model/question.js";
import { scoreInWords, written } from "./model/tries.js";

/** @typedef {import("../ui/speaker.js").Say} Say */
/** @typedef {import("./model/tries.js").Round} Round */

/**
 * @param {Say} say
 * @param {Round[number]} entry
 */
function outcome(say, { question, tries }) {
  const lines = tries.map(({ answer, right, why, isHelped }, i) => {
    if (answer === undefined) return paragraph(say("quiz.sheet.shown"));
    const given = say("quiz.sheet.given", { attempt: i + 1, answer: written(question, answer) });
    const isFirstHelped = isHelped && !tries[i - 1]?.isHelped;
    const verdict = [fact(right ? "quiz.verdict.right" : "quiz.verdict.wrong"), !right && why];
    return `${paragraph(say.text(isFirstHelped && fact("quiz.sheet.hinted")))}<p><b>${right ? "✓" : "✗"} ${asHtml(given)}</b><br>${asHtml(say.text(verdict))}</p>`;
  });
  const answer = !question.fill && fact("quiz.sheet.answer", { answer: rightAnswer(question) });
  const isOpen = !tries.some(({ right }) => right);
  return (
    (lines.join("") || paragraph(say("quiz.sheet.skipped"))) +
    `<p class="slip">${isOpen && answer ? `${asHtml(say(answer))}<br>` : ""}${asHtml(say.text(question.solution))}</p>`
  );
}

/**
 * @param {Say} say
 * @param {Round} round
 * @param {string} name
 */
function body(say, round, name) {
  const date = new Date().toLocaleString(say.language, { dateStyle: "long", timeStyle: "short" });
  const given = round.map(({ question }) => paragraph(say.text(question.story)) + givenHtml(say, question));
  // Several questions on one story and table need them only once.
  const shared = given.every((each) => each === given[0]) ? given[0] : "";
  const items = round.map((entry, i) => {
    const prompt = `<p><b>${asHtml(say(wholePrompt(entry.question)))}</b></p>`;
    return (shared || given[i] === given[i - 1] ? "" : given[i]) + prompt + outcome(say, entry);
  });
  const head = [say("quiz.sheet.title"), say("quiz.sheet.byline", { name: name || "_".repeat(30), date })];
  return sheetBody(
    head,
    paragraph(say.text([scoreInWords(round), fact("quiz.sheet.marked")])) + shared,
    items,
  );
}

resultSheet.save = (say, round, name) => {
  const file = `${["fourfold-results", ...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-")}.html`;
  download(file, wholePage(say, say("quiz.sheet.title"), styles, body(say, round, name)));
  return sentText(file);
};

/** @type {HTMLIFrameElement | undefined} */
let frame;

// The sheet is put together in the frame, since a page's security policy may forbid a style element.
resultSheet.print = (say, round, name) => {
  frame?.remove();
  frame = html("iframe", { width: 0, height: 0, frameborder: 0, tabindex: -1, "aria-hidden": true });
  document.body.append(frame);
  const page = frame.contentDocument;
  if (!page?.defaultView) return fact("quiz.sheet.notPrinted");
  const sheet = new page.defaultView.CSSStyleSheet();
  sheet.replaceSync(styles);
  page.adoptedStyleSheets = [sheet];
  page.documentElement.lang = say.language;
  page.title = say("quiz.sheet.title");
  page.body.append(...new DOMParser().parseFromString(body(say, round, name), "text/html").body.children);
  page.defaultView.print();
  return parent !== window && fact("quiz.sheet.notPrinted");
};
