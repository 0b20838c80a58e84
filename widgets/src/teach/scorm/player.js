// Runs in a SCORM package, after the quiz's script. It reports the round to the platform, and takes it up again.
import { isPast, scoreOf } from "../../quiz/model/score.js";
import { keep, kept } from "../../site/tab-storage.js";
import { connect } from "./platform.js";
import { interaction, resumed, suspended } from "./records.js";

const quiz = /** @type {import("../../ui/widget.js").Widget<import("../../quiz/view.js").QuizView>} */ (
  document.querySelector("fourfold-quiz")
);
const [unreported, reported] = ["unreported", "reported"].map(
  (name) => /** @type {HTMLElement} */ (document.getElementById(name)),
);
const platform = connect();
// A teacher may replace the package, and answers to other questions must not be laid over the new ones.
const id = [...JSON.stringify(quiz.state)]
  .reduce((hash, mark) => (hash * 31 + mark.charCodeAt(0)) >>> 0, 0)
  .toString(36);
let stored = "";

/** @param {boolean} [isStart] */
function report(isStart) {
  const round = quiz.view.round();
  const { tries, moves } = round[round.length - 1];
  const isFinished = isPast(moves, tries);
  quiz.classList.toggle("finished", isFinished);
  const at = Number(quiz.state.question ?? 1);
  const state = suspended({ id, at, moves: round.map((entry) => entry.moves) });
  if (!platform) keep(id, state);
  if (!platform || platform.isReview || state === stored) return;

  const status = platform.get("cmi.core.lesson_status");
  const { right, skipped, total } = scoreOf(round);
  const score = {
    "cmi.core.score.min": 0,
    "cmi.core.score.max": 100,
    "cmi.core.score.raw": Math.round((1e4 * right) / total) / 100,
  };
  // Merely opening the package must not take away what an earlier attempt earned.
  const isKept = isStart && !["", "not attempted", "browsed"].includes(status);
  const isStored = platform.store({
    "cmi.suspend_data": state,
    "cmi.core.lesson_location": at,
    "cmi.core.exit": isFinished ? "" : "suspend",
    "cmi.core.lesson_status": isKept ? undefined : isFinished ? "completed" : "incomplete",
    ...(!isStart && (isFinished || skipped < total) && score),
  });
  stored = isStored ? state : "";
  unreported.hidden = isStored;
  reported.hidden = !(isStored && isFinished);
}

const earlier = resumed(platform ? platform.get("cmi.suspend_data") : kept(id), id);
quiz.setAttribute("question", `${earlier?.at ?? 1}`);
quiz.flush();
quiz.view.takeUp(earlier?.moves ?? [], platform?.get("cmi.core.student_name") ?? "");
unreported.hidden = !!platform;
report(true);

quiz.addEventListener("fourfold-answer", (event) => {
  const { question, attempt } = /** @type {CustomEvent} */ (event).detail;
  const place = platform?.get("cmi.interactions._count") || 0;
  const fields = Object.entries(interaction(quiz.view.round()[question - 1], attempt - 1));
  platform?.set(
    Object.fromEntries(fields.map(([name, value]) => [`cmi.interactions.${place}.${name}`, value])),
  );
});
// One move may send several of these, and is reported once they have all come. A hint is only a click.
for (const type of ["fourfold-change", "fourfold-answer", "click"])
  quiz.addEventListener(type, () => queueMicrotask(report));
