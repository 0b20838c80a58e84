// One question on screen: the story, its data, the way to answer, and what the answer earns.

import { byCell, CELLS } from "../core/counts.js";
import { cellName, fact, metricName } from "../core/facts.js";
import { mistakeIn } from "../core/input-error.js";
import { cellsAsShown } from "../core/layout.js";
import { readCount, readRatio } from "../core/numbers.js";
import { button, html, set, setText } from "../ui/dom.js";
import { matrix } from "../ui/matrix.js";
import { asMeant, markAnswer } from "./model/marking.js";
import { givenTable, instruction, wholePrompt } from "./model/question.js";

/** @typedef {import("./model/question.js").Question} Question */
/** @typedef {import("../ui/speaker.js").Say} Say */
/** @typedef {import("./model/marking.js").Move} Move */

/**
 * The shared matrix, without its invitation to choose a metric.
 * @param {Say} say
 * @param {Parameters<typeof matrix>[1]} [parts]
 */
const quietMatrix = (say, parts) => matrix(say, { ...parts, hint: say("ui.matrix.orientation") });

/**
 * A matrix under a heading that names the metric lit in it.
 * @param {Say} say
 */
function litMatrix(say) {
  const [heading, grid] = [html("p", { class: "lit" }), quietMatrix(say)];
  const node = html("div", {}, heading, grid.node);
  return {
    node,
    /**
     * @param {Question} [question]
     * @param {string} [id]
     * @param {"asked" | "given"} [role] Tells two matrices apart.
     */
    show(question, id, role) {
      node.hidden = !question?.counts;
      if (question) grid.show(question.counts, question.labels?.map(say.text));
      grid.light(id);
      const name = id && metricName(id);
      const title = name && role ? fact(`quiz.lit.${role}`, { metric: name }) : name;
      setText(set(heading, { "data-metric": id }), say.text(title));
    },
  };
}

/**
 * @param {Say} say
 * @param {object} owner
 * @param {(move: Move) => void} owner.played Called after each of the reader's moves.
 * @param {() => void} owner.next
 * @param {Node} owner.score Stands above the button that goes on.
 */
export function questionCard(say, { played, next, score }) {
  /** @type {Question} */
  let question;
  let isHelped = false;
  let isReplaying = false;

  /**
   * Scrolls as little as will do. Focus alone would leave a line under a page's fixed header.
   * @param {HTMLElement} node
   * @param {HTMLElement} [focused]
   */
  function reveal(node, focused) {
    node.scrollIntoView({ block: "nearest" });
    focused?.focus();
  }

  /** In the neutral form, so that it means the same after a change of language.
   * @param {HTMLInputElement} field */
  const typedIn = (field) =>
    say.neutral(field.value, field === input && question?.scale !== "count" ? readRatio : readCount);

  /** @param {Move} move */
  function play(move) {
    if (typeof move === "number") set(choices.children[move], { "data-mark": "wrong" });
    if (move === "help") giveHelp();
    else if (move === "skip") close();
    else respond(markAnswer(question, move));
    if (isReplaying) return;
    played(move);
    // The move may have ended a round, whose score stands above the buttons.
    reveal(actions, input.disabled ? onward : undefined);
  }

  const story = html("p", { class: "story", tabindex: -1 });
  const prompt = html("p", { class: "prompt", id: "prompt" });
  const table = html("table", { class: "data" });
  const [asked, mistaken] = [litMatrix(say), litMatrix(say)];
  const cells = byCell((cell) =>
    html("input", {
      name: cell,
      "data-draft": true,
      inputmode: "numeric",
      "aria-label": say(cellName(cell)),
    }),
  );
  const blank = quietMatrix(say, { content: (cell) => cells[cell] });
  const input = html("input", {
    name: "answer",
    maxlength: 40,
    "data-draft": true,
    "aria-labelledby": "prompt",
  });
  const format = html("p", { class: "hint" });
  const choices = html("div", { class: "choices", role: "group", "aria-labelledby": "prompt" });
  const check = button(say("quiz.check"), submit, { class: "main" });
  const entry = html("div", { class: "toolbar" }, input, check);
  const problem = html("p", { class: "problem", role: "alert" });
  const [verdict, reason, hint] = [html("b"), html("span"), html("p", { class: "callout" })];
  const feedback = html("p", { class: "feedback" }, verdict, reason);
  const help = button("", () => play("help"));
  function giveHelp() {
    if (isHelped) return respond({ right: false, why: question.solution }, true);
    isHelped = true;
    setText(hint, say.text(question.hint));
    setText(help, say("quiz.showSolution"));
  }
  const onward = button("", next, { part: "next" });
  const actions = html("div", { class: "toolbar" }, help, onward);
  const data = html("div", {}, table, blank.node, asked.node);
  const reply = html(
    "div",
    {},
    prompt,
    choices,
    entry,
    format,
    problem,
    html("div", { role: "status" }, feedback, hint),
    score,
    actions,
    mistaken.node,
  );
  const layout = html("div", {}, data, reply);
  const fields = [input, ...Object.values(cells)];
  for (const field of fields) {
    field.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      // Without this, the same key press would go on to click the button that takes the focus.
      event.preventDefault();
      submit();
    };
  }

  /**
   * @param {import("./model/marking.js").Mark} mark
   * @param {boolean} [isOver]
   */
  function respond({ right, why, metric }, isOver = right) {
    const mark = right ? "right" : isOver ? "shown" : "wrong";
    set(feedback, { "data-mark": mark });
    setText(verdict, say("core.sentences", { others: fact(`quiz.verdict.${mark}`), last: "" }));
    setText(reason, say.text(why));
    const isLit = isOver || !!metric;
    asked.show(
      isLit || !question.withheld ? question : undefined,
      isLit ? question.metric : undefined,
      metric ? "asked" : undefined,
    );
    mistaken.show(metric ? question : undefined, metric, "given");
    if (!isOver) return;
    for (const [i, choice] of [...choices.children].entries()) {
      if (question.choices?.[i].right) set(choice, { "data-mark": "right" });
    }
    close();
  }

  /** Take no more answers. */
  function close() {
    setText(hint, "");
    for (const choice of choices.children) set(choice, { disabled: true });
    for (const part of [blank.node, check, help]) part.hidden = true;
    input.disabled = true;
    setText(set(onward, { class: "main" }), say("quiz.next"));
  }

  function submit() {
    let field = input;
    for (const each of fields) each.ariaInvalid = null;
    setText(problem, "");
    /** @param {import("../core/counts.js").Cell} cell */
    const read = (cell) => {
      field = cells[cell];
      return readCount(typedIn(field));
    };
    try {
      // The first wrong field is the first on screen.
      if (question.fill) cellsAsShown(say.dialect).forEach(read);
      play(
        question.fill
          ? CELLS.map((cell) => `${read(cell)}`)
          : [asMeant(question, typedIn(input).trim(), say.dialect)],
      );
    } catch (error) {
      const cause = mistakeIn(error).fact;
      setText(
        problem,
        say(question.fill ? fact("ui.named", { name: `${field.ariaLabel}`, value: cause }) : cause),
      );
      reveal(set(field, { "aria-invalid": true }), field);
    }
  }

  return {
    node: html("div", { class: "result" }, story, layout),
    skip: () => play("skip"),
    endRound: () => setText(set(onward, { class: null }), say("quiz.nextRound")),
    focus: () => reveal(story, story),
    typed: () => fields.map(typedIn),
    /**
     * @param {Question} current
     * @param {Move[]} [moves] What the reader has done with it before.
     * @param {string[]} [typed] What they left in the fields.
     */
    show(current, moves = [], typed = []) {
      question = current;
      const { fill, withheld, scale, counts } = question;
      const rows = say.table((question.table && givenTable(question, say.dialect)) ?? []);
      isHelped = false;
      input.disabled = false;
      for (const part of [check, help]) part.hidden = false;
      for (const [i, field] of fields.entries())
        set(field, { "aria-invalid": null }).value = say.local(typed[i] ?? "");
      for (const line of [problem, verdict, reason, hint]) setText(line, "");
      set(feedback, { "data-mark": null });
      setText(story, say.text(question.story));
      setText(prompt, say(wholePrompt(question)));
      setText(help, say("quiz.hint"));
      setText(set(onward, { class: null }), say("quiz.skip"));
      const isTyped = !fill && scale !== undefined;
      setText(
        format,
        say.text(
          isTyped && [
            instruction(question, say.dialect),
            scale !== "count" && fact("quiz.instruction.forms"),
          ],
        ),
      );
      set(layout, { class: counts || rows.length ? "split" : null });
      asked.show(withheld ? undefined : question);
      mistaken.show();
      blank.show(undefined, question.labels?.map(say.text));
      blank.node.hidden = !fill;
      input.hidden = !isTyped;
      entry.hidden = !scale;
      table.hidden = !rows.length;
      table.replaceChildren(
        ...rows.map((row, i) =>
          html("tr", {}, ...row.map((text, j) => html((i && j) || !text ? "td" : "th", {}, text))),
        ),
      );
      choices.replaceChildren(
        ...(question.choices ?? []).map(({ text }, place) => button(say.text(text), () => play(place))),
      );
      isReplaying = true;
      moves.forEach(play);
      isReplaying = false;
    },
  };
}
