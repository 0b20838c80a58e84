// The score at the end of a round, and the way to its result sheet.
import { button, html, setText } from "../ui/dom.js";
import { resultSheet } from "../ui/late-widgets.js";
import { scoreInWords } from "./model/tries.js";

/** A failure is reported when a button is pressed, which tries again. */
const load = () => resultSheet.load?.().catch(() => {});

/**
 * @param {import("../ui/speaker.js").Say} say
 * @param {() => import("./model/tries.js").Round} round
 */
export function roundEnd(say, round) {
  const score = html("p", { class: "callout", role: "status" });
  const status = html("p", { class: "hint", role: "status" });
  const label = say("quiz.result.name");
  const name = html("input", {
    "data-draft": true,
    "aria-label": label,
    placeholder: label,
    autocomplete: "name",
  });
  const buttons = /** @type {const} */ (["save", "print"]).map((action) =>
    button(
      say(action === "save" ? "quiz.result.save" : "quiz.result.print"),
      async () => {
        await load();
        const told = resultSheet[action]?.(say, round(), name.value.trim()) ?? say("quiz.result.notLoaded");
        setText(status, say.text(told));
      },
      { class: action === "save" && "main" },
    ),
  );
  const tools = html("div", {}, html("div", { class: "toolbar" }, name, ...buttons), status);
  return {
    node: html("div", {}, score, tools),
    name,
    /**
     * @param {boolean} isOver
     * @param {boolean} hasSheet
     */
    show(isOver, hasSheet) {
      setText(score, say.text(isOver && scoreInWords(round())));
      setText(status, "");
      tools.hidden = !hasSheet;
      if (hasSheet) load();
    },
  };
}
