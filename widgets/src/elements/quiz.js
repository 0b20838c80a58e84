import { seed, wholeBetween } from "../core/attributes.js";
import { InputError } from "../core/input-error.js";
import { evaluate } from "../core/metrics.js";
import { loadProgress, record, resetProgress } from "../core/quiz/progress.js";
import { FILL_PROMPT, givenTable } from "../core/quiz/question.js";
import { ask, isSkill, questionAt, readTopics, TOPICS } from "../core/quiz/questions.js";
import { button, field, html, select, setText } from "../dom.js";
import matrixStyles from "../ui/matrix.css";
import { questionCard } from "../ui/quiz/question-card.js";
import { questionPicture } from "../ui/quiz/question-picture.js";
import { define, Widget } from "../ui/widget.js";
import styles from "./quiz.css";

const LAST_QUESTION = 1e6;

const readers = {
  topic: readTopics,
  seed,
  question: wholeBetween(1, LAST_QUESTION),
  round: wholeBetween(1, 100),
  /** @param {string} text */
  review(text) {
    if (isSkill(text)) return text;
    throw new InputError("Name a skill, such as “compute recall”.");
  },
};

/** @extends {Widget<typeof readers>} */
class Quiz extends Widget {
  static readers = readers;
  static resets = { topic: ["question", "review"], seed: ["question", "review"] };
  static styles = [matrixStyles, styles];

  /** A reader who comes back meets new questions. */
  #ownSeed = `${(loadProgress().answered % 2 ** 31) + 1}`;
  /** @type {import("../ui/widget.js").Settings<typeof readers>} */
  #settings = {};
  #question = /** @type {ReturnType<typeof questionAt>} */ ({});
  #identity = "";
  /** The first try at each question of this round.
   * @type {boolean[]} */
  #tries = [];

  #place = html("b");
  #topics = select({ name: "topic" }, [
    ["", "A mix of everything"],
    ...Object.entries(TOPICS).map(([id, { title }]) => [id, title]),
  ]);
  #topicField = field("Topic", this.#topics);
  #summary = html("p", { class: "callout", role: "status" });
  #record = html("span");
  #forget = button("Reset progress", () => {
    resetProgress();
    this.#showProgress();
    this.#card.focus();
  });
  #card = questionCard({
    settle: (right, helped) => {
      record(this.#question.skill, right, helped);
      this.#tries.push(right);
      this.#showProgress();
    },
    next: () => this.#next(),
  });

  /** A link has to give the same question to a reader with another record, so it always holds the seed. */
  get state() {
    return { seed: this.#ownSeed, ...super.state };
  }

  build() {
    return [
      html("div", { class: "toolbar heading" }, this.#place, this.#topicField),
      this.#card.node,
      this.#summary,
      html("div", { class: "toolbar hint record" }, this.#record, this.#forget),
    ];
  }

  /** @param {import("../ui/widget.js").Settings<typeof readers>} settings */
  update(settings) {
    const { topic = [], seed = 1, question: number = 1, round, review } = settings;
    this.#settings = settings;
    const identity = `${[topic, seed, number, review]}`;
    const place = round ? ((number - 1) % round) + 1 : number;
    if (identity !== this.#identity) {
      this.#question = (review && ask(review, seed, number)) || questionAt(topic, seed, number - 1);
      this.#identity = identity;
      this.#card.show(this.#question);
      if (place === 1) this.#tries = [];
    }
    setText(this.#place, `Question ${place}${round ? ` of ${round}` : ""}${review ? ": another go" : ""}`);
    this.#topicField.hidden = this.hasAttribute("topic") || topic.length > 1;
    this.#topics.value = topic[0] ?? "";
    this.#showProgress();
    const { counts, withheld } = this.#question;
    return counts && !withheld ? evaluate(counts) : {};
  }

  tables() {
    const table = givenTable(this.#question);
    return [
      [["Question"], [this.#question.story], ...this.#asking().map((line) => [line])],
      ...(table ? [table] : []),
    ];
  }

  picture() {
    return questionPicture([this.#question.story, ...(givenTable(this.#question) ?? []), ...this.#asking()]);
  }

  #asking() {
    const { fill, prompt, choices = [] } = this.#question;
    return [fill ? FILL_PROMPT : prompt, ...choices.map(({ text }, i) => `${"ABCD"[i]}. ${text}`)];
  }

  #next() {
    const { topic, question = 1, review } = this.#settings;
    // In the mix, every other question may go back to a miss, though never to the one just seen.
    const due =
      topic?.length || review
        ? undefined
        : loadProgress().missed.find((skill) => skill !== this.#question.skill);
    this.edit({ question: (question % LAST_QUESTION) + 1, review: due });
    this.#card.focus();
  }

  #showProgress() {
    const { answered, right, missed } = loadProgress();
    const { question = 1, round } = this.#settings;
    const waiting = missed.length ? ` ${missed.length} to revisit.` : "";
    setText(
      this.#record,
      answered
        ? `So far: ${right} of ${answered} right first time.${waiting}`
        : "Your progress stays in this browser.",
    );
    this.#forget.hidden = !answered;
    const isDone = round && !(question % round) && this.#tries.length === round;
    setText(
      this.#summary,
      isDone ? `That is the round: ${this.#tries.filter(Boolean).length} of ${round} right first time.` : "",
    );
  }
}

define("quiz", Quiz);
