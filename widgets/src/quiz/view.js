import { fact } from "../core/facts.js";
import { evaluate } from "../core/metrics.js";
import { button, field, html, select, setText, withSingleClicks } from "../ui/dom.js";
import matrixStyles from "../ui/matrix.css";
import { View } from "../ui/view.js";
import { answerDetail, finishDetail } from "./events.js";
import manifest from "./manifest.js";
import { MENU } from "./model/kinds.js";
import { ownQuestions } from "./model/own-table.js";
import { givenTable, lettered, wholePrompt } from "./model/question.js";
import { ask, questionAt } from "./model/questions.js";
import { isPast } from "./model/score.js";
import { knowledge } from "./model/taught.js";
import { triesAt } from "./model/tries.js";
import { loadProgress, record, resetProgress } from "./progress.js";
import { questionCard } from "./question-card.js";
import { questionPicture } from "./question-picture.js";
import { roundEnd } from "./round-end.js";
import styles from "./styles.css";

/** @typedef {typeof import("./manifest.js").default} Manifest */
const LAST_QUESTION = manifest.attributes.question.max;
const MOST_SHEETS = 2 * manifest.attributes.round.max;

/**
 * @typedef {object} Sheet What a reader has done with one question, so that it outlasts a reload or an Undo.
 * @property {import("./model/marking.js").Move[]} moves
 * @property {string[]} [typed] What was left in the fields.
 * @property {string} [review] The skill that the mix brought back.
 */

/** @extends {View<Manifest>} */
export class QuizView extends View {
  static styles = [matrixStyles, styles];

  #settings = /** @type {import("../core/attributes.js").Settings<Manifest>} */ ({});
  #question = /** @type {ReturnType<typeof questionAt>} */ ({});
  /** All that decides the questions, but for a place among them. */
  #run = "";
  /** @type {ReturnType<typeof ownQuestions>} */
  #own;
  /** @type {Sheet} */
  #sheet = { moves: [] };
  /** By run and number.
   * @type {Record<string, Sheet>} */
  #sheets = {};

  #place = html("b");
  #topics = select({ name: "topic" }, [
    ["", this.say("quiz.mix")],
    ...MENU.map(([id, title]) => [id, this.say(title)]),
  ]);
  #topicField = field(this.say("quiz.topicMenu"), this.#topics);
  #end = roundEnd(this.say, () => this.round(this.#lastOfRound()));
  #record = html("span");
  #forget = button(this.say("quiz.progress.reset"), () => {
    resetProgress();
    // A round is someone's homework, and no part of the record.
    if (!this.#settings.round) this.resume({ sheets: {} });
    this.#showProgress();
    this.#card.focus();
  });
  #recordLine = html("div", { class: "toolbar hint record", part: "record" }, this.#record, this.#forget);
  #card = questionCard(this.say, {
    played: (move) => this.#played(move),
    score: this.#end.node,
    next: () => this.#next(),
  });

  build() {
    const parts = [
      html("div", { class: "toolbar heading" }, this.#place, this.#topicField),
      this.#card.node,
      this.#recordLine,
    ];
    return [withSingleClicks(html("div", {}, ...parts))];
  }

  /** @param {import("../core/attributes.js").Settings<Manifest>} settings */
  update(settings) {
    const { question: number, round, review, ...rest } = settings;
    const { topic = [], taught, seed = 1, table, tp, fn, fp, tn, labels, story } = rest;
    const run = JSON.stringify([topic, taught, seed, table, tp, fn, fp, tn, labels, story]);
    const isNew = run !== this.#run || number !== this.#settings.question || review !== this.#settings.review;
    if (run !== this.#run) this.#own = ownQuestions(rest, topic, seed, knowledge({ topics: topic, taught }));
    // Until the question is on show, it is still to be shown.
    [this.#run, this.#settings] = ["", settings];
    if (isNew) this.#question = this.#questionAt(number, review);
    this.#run = run;
    if (isNew) this.#showQuestion();
    const place = round ? ((number - 1) % round) + 1 : number;
    const heading = round
      ? fact("quiz.place.inRound", { place, round })
      : fact("quiz.place.endless", { place });
    setText(this.#place, this.say(review ? fact("quiz.place.review", { heading }) : heading));
    this.#topicField.hidden = this.widget.hasAttribute("topic") || topic.length > 1 || !!this.#own;
    this.#topics.value = topic[0] ?? "";
    this.#showProgress();
    const { counts, withheld } = this.#question;
    return counts && !withheld ? evaluate(counts) : {};
  }

  draft() {
    this.#sheet.typed = this.#card.typed();
    const used = Object.entries(this.#sheets).filter(
      ([, { moves, typed }]) => moves.length || typed?.some(Boolean),
    );
    return {
      sheets: structuredClone(Object.fromEntries(used.slice(-MOST_SHEETS))),
      name: this.#end.name.value,
    };
  }

  /** @param {{ sheets: Record<string, Sheet>, name?: string }} draft */
  resume({ sheets, name = "" }) {
    this.#sheets = structuredClone(sheets);
    this.#end.name.value = name;
    if (!this.#run) return;
    this.#showQuestion();
    this.#showProgress();
  }

  /** Each question of the round that this one is in, with what came of it. */
  round(question = this.#settings.question) {
    const { round = 1 } = this.#settings;
    const first = question - ((question - 1) % round);
    return Array.from({ length: round }, (_, i) => {
      const { moves = [], review } = this.#sheets[this.#run + (first + i)] ?? {};
      const asked = this.#questionAt(first + i, review);
      return { number: first + i, question: asked, moves, tries: triesAt(asked, moves) };
    });
  }

  /**
   * Take up the first round where it was left.
   * @param {Sheet["moves"][]} moves On each question.
   * @param {string} name The reader's.
   */
  takeUp(moves, name) {
    this.resume({
      sheets: Object.fromEntries(moves.map((each, i) => [this.#run + (i + 1), { moves: each }])),
      name,
    });
  }

  /**
   * @param {number} number
   * @param {string} [review]
   */
  #questionAt(number, review) {
    const { topic = [], taught, seed = 1 } = this.#settings;
    if (this.#own) return this.#own(number - 1);
    const knows = knowledge({ topics: topic, taught });
    return (review && ask(review, [seed, number])) || questionAt(topic, seed, number - 1, 0, knows);
  }

  #showQuestion() {
    const { question, review } = this.#settings;
    const key = this.#run + question;
    this.#sheet.typed = this.#card.typed();
    const earlier = this.#sheets[key];
    this.#sheet = earlier && earlier.review === review ? earlier : { moves: [], review };
    this.#sheets[key] = this.#sheet;
    this.#card.show(this.#question, this.#sheet.moves, this.#sheet.typed);
  }

  #isPast() {
    const { moves } = this.#sheet;
    return isPast(moves, triesAt(this.#question, moves));
  }

  /** @param {import("./model/marking.js").Move} move */
  #played(move) {
    const { moves } = this.#sheet;
    const [wasPast, before] = [this.#isPast(), triesAt(this.#question, moves).length];
    moves.push(move);
    const latest = triesAt(this.#question, moves).at(before);
    if (latest && !before) record(this.#question.skill, latest.right, latest.isHelped);
    const isSettled = !wasPast && this.#isPast();
    if (isSettled) {
      // An answer cannot be taken back, and Undo must not seem to offer that.
      this.widget.history.forget();
      this.widget.edit({});
    } else this.#showProgress();
    /** @type {(type: string, detail: object) => void} */
    const send = (type, detail) =>
      this.widget.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
    if (latest)
      send(
        "fourfold-answer",
        answerDetail(this.say, this.#settings.question, this.#question, latest, before),
      );
    if (isSettled && this.#endsRound()) send("fourfold-finish", finishDetail(this.say, this.round()));
  }

  tables() {
    const table = givenTable(this.#question, this.say.dialect);
    return [
      [[fact("quiz.question")], [this.#question.story], ...this.#asking().map((line) => [line])],
      ...(table ? [table] : []),
    ];
  }

  picture() {
    const { say } = this;
    const table = say.table(givenTable(this.#question, this.say.dialect) ?? []);
    return questionPicture([say.text(this.#question.story), ...table, ...this.#asking().map(say.text)]);
  }

  #asking() {
    const { choices = [] } = this.#question;
    return [wholePrompt(this.#question), ...choices.map((_, place) => lettered(this.#question, place))];
  }

  #endsRound() {
    const { question, round } = this.#settings;
    return round !== undefined && question % round === 0;
  }

  /** The end of the round whose sheet is on offer. It stays so until the reader has begun the next. */
  #lastOfRound() {
    const { question, round } = this.#settings;
    if (this.#isPast()) return this.#endsRound() ? question : undefined;
    const isFollowing =
      round && (question - 1) % round === 0 && this.#sheets[this.#run + (question - 1)]?.moves.length;
    return isFollowing ? question - 1 : undefined;
  }

  #next() {
    const { topic, question, review } = this.#settings;
    if (this.#endsRound() && !this.#isPast()) return this.#card.skip();
    const number = (question % LAST_QUESTION) + 1;
    // In the mix, every other question may go back to a miss, though never to the one just seen.
    const due =
      topic?.length || review || this.#own
        ? undefined
        : loadProgress().missed.find((skill) => skill !== this.#question.skill);
    const earlier = this.#sheets[this.#run + number];
    this.widget.edit({ question: number, review: earlier ? earlier.review : due });
    this.#card.focus();
  }

  #showProgress() {
    const { answered, right, missed } = loadProgress();
    const progress = answered
      ? [
          fact("quiz.progress.soFar", { right, answered }),
          missed.length > 0 && fact("quiz.progress.waiting", { count: missed.length }),
        ]
      : fact("quiz.progress.none");
    setText(this.#record, this.say.text(progress));
    this.#forget.hidden = !answered;
    const isOver = this.#endsRound() && this.#isPast();
    this.#recordLine.hidden = !!this.#own;
    this.#end.show(isOver, !!this.#lastOfRound());
    if (isOver) this.#card.endRound();
  }
}
