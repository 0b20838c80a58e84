// One question on screen: the story, its data, the way to answer, and what the answer earns.
import { byCell, CELLS, parseCount } from "../../core/counts.js";
import { InputError } from "../../core/input-error.js";
import { markMatrix, markNumber } from "../../core/quiz/marking.js";
import { FILL_PROMPT, instruction, ORIENTATION } from "../../core/quiz/question.js";
import { registry } from "../../core/registry.js";
import { button, html, set, setText } from "../../dom.js";
import { matrix } from "../matrix.js";

/** @typedef {import("../../core/quiz/question.js").Question} Question */

/**
 * Scrolls as little as will do. Focus alone would leave a line under a page's fixed header.
 * @param {HTMLElement} node
 */
function reveal(node) {
  node.scrollIntoView({ block: "nearest" });
  return node;
}

/**
 * The shared matrix, without its invitation to choose a metric.
 * @param {Parameters<typeof matrix>[0]} [parts]
 */
function quietMatrix(parts) {
  const grid = matrix(parts);
  /** @param {string} [id] */
  const light = (id) => {
    grid.light(id);
    if (!id) setText(grid.node.children[1], ORIENTATION);
  };
  light();
  return { ...grid, light };
}

/** A matrix under a heading that names the metric lit in it. */
function litMatrix() {
  const [heading, grid] = [html("p", { class: "lit" }), quietMatrix()];
  const node = html("div", {}, heading, grid.node);
  return {
    node,
    /**
     * @param {Question} [question]
     * @param {string} [id]
     */
    show(question, id, role = "") {
      node.hidden = !question?.counts;
      if (question) grid.show(question.counts, question.labels);
      grid.light(id);
      setText(set(heading, { "data-metric": id }), id ? role + registry.metrics[id].name : "");
    },
  };
}

/**
 * @param {object} owner
 * @param {(right: boolean, helped: boolean) => void} owner.settle Called once, with the first try.
 * @param {() => void} owner.next
 */
export function questionCard({ settle, next }) {
  /** @type {Question} */
  let question;
  let [isSettled, isHelped] = [false, false];

  const story = html("p", { class: "story", tabindex: -1 });
  const prompt = html("p", { class: "prompt", id: "prompt" });
  const table = html("table", { class: "data" });
  const [asked, mistaken] = [litMatrix(), litMatrix()];
  const cells = byCell((cell) =>
    html("input", {
      name: cell,
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": registry.cells[cell],
    }),
  );
  const blank = quietMatrix({ content: (cell) => cells[cell] });
  const input = html("input", { name: "answer", autocomplete: "off", "aria-labelledby": "prompt" });
  const format = html("p", { class: "hint" });
  const choices = html("div", { class: "choices", role: "group", "aria-labelledby": "prompt" });
  const check = button("Check", submit, { class: "main" });
  const entry = html("div", { class: "toolbar" }, input, check);
  const problem = html("p", { class: "problem", role: "alert" });
  const [verdict, reason, hint] = [html("b"), html("span"), html("p", { class: "callout" })];
  const feedback = html("p", { class: "feedback" }, verdict, reason);
  const help = button("Hint", () => {
    if (isHelped) return respond({ right: false, why: question.solution }, true);
    isHelped = true;
    setText(hint, question.hint);
    setText(help, "Show the solution");
    reveal(actions);
  });
  const onward = button("Skip", next);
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
    actions,
    mistaken.node,
  );
  const layout = html("div", {}, data, reply);
  for (const field of [input, ...Object.values(cells)]) {
    field.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      // Without this, the same key press would go on to click the button that takes the focus.
      event.preventDefault();
      submit();
    };
  }

  /**
   * @param {import("../../core/quiz/marking.js").Mark} mark
   * @param {boolean} [isOver]
   */
  function respond({ right, why, metric }, isOver = right) {
    if (!isSettled) settle(right, isHelped);
    isSettled = true;
    set(feedback, { "data-mark": right ? "right" : isOver ? "shown" : "wrong" });
    setText(verdict, right ? "Right. " : isOver ? "Solution. " : "Not quite. ");
    setText(reason, why);
    const isLit = isOver || !!metric;
    asked.show(
      isLit || !question.withheld ? question : undefined,
      isLit ? question.metric : undefined,
      metric && "Asked for: ",
    );
    mistaken.show(metric ? question : undefined, metric, "Your answer: ");
    reveal(actions);
    if (!isOver) return;
    setText(hint, "");
    for (const [i, choice] of [...choices.children].entries()) {
      set(choice, { disabled: true, ...(question.choices?.[i].right && { "data-mark": "right" }) });
    }
    blank.node.hidden = check.hidden = help.hidden = input.disabled = true;
    setText(set(onward, { class: "main" }), "Next question");
    onward.focus();
  }

  function submit() {
    let field = input;
    for (const each of [input, ...Object.values(cells)]) each.ariaInvalid = null;
    setText(problem, "");
    /** @param {import("../../core/counts.js").Cell} cell */
    const read = (cell) => {
      field = cells[cell];
      return parseCount(field.value);
    };
    try {
      respond(question.fill ? markMatrix(question, byCell(read)) : markNumber(question, input.value));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setText(problem, (question.fill ? `${field.ariaLabel}: ` : "") + error.message);
      set(field, { "aria-invalid": true }).focus();
    }
  }

  return {
    node: html("div", { class: "result" }, story, layout),
    focus: () => reveal(story).focus(),
    /** @param {Question} current */
    show(current) {
      question = current;
      const { fill, withheld, scale, table: rows = [], counts } = question;
      isSettled = isHelped = help.hidden = check.hidden = input.disabled = false;
      for (const field of [input, ...CELLS.map((cell) => cells[cell])])
        set(field, { "aria-invalid": null }).value = "";
      for (const line of [problem, verdict, reason, hint]) setText(line, "");
      set(feedback, { "data-mark": null });
      setText(story, question.story);
      setText(prompt, fill ? FILL_PROMPT : question.prompt);
      setText(help, "Hint");
      setText(set(onward, { class: null }), "Skip");
      setText(
        format,
        fill || !scale
          ? ""
          : instruction(question) + (scale === "count" ? "" : " 0.75, 75% and 3/4 all work."),
      );
      set(layout, { class: counts || rows.length ? "split" : null });
      asked.show(withheld ? undefined : question);
      mistaken.show();
      blank.show(undefined, question.labels);
      [blank.node.hidden, input.hidden, entry.hidden, table.hidden] = [!fill, !!fill, !scale, !rows.length];
      table.replaceChildren(
        ...rows.map((row, i) =>
          html("tr", {}, ...row.map((text, j) => html((i && j) || !text ? "td" : "th", {}, text))),
        ),
      );
      choices.replaceChildren(
        ...(question.choices ?? []).map(({ text, why, right }) => {
          const choice = button(text, () => {
            set(choice, { "data-mark": "wrong" });
            respond({ right, why: right ? question.solution : why });
          });
          return choice;
        }),
      );
    },
  };
}
