import { listOf, metricId, oneOf, seed, wholeBetween } from "../core/attributes.js";
import { byCell, CELLS, ROWS, total } from "../core/counts.js";
import { InputError } from "../core/input-error.js";
import { matrixTable } from "../core/matrix-table.js";
import { exactValues, toFloats } from "../core/metrics.js";
import { CHALLENGES } from "../core/playground/challenges.js";
import { seededRandom } from "../core/random.js";
import { registry } from "../core/registry.js";
import { button, field, html, select, set, setText, svg } from "../dom.js";
import matrixStyles from "../ui/matrix.css";
import { matrix } from "../ui/matrix.js";
import { matrixPicture, metricTable } from "../ui/matrix-export.js";
import listStyles from "../ui/metric-list.css";
import { metricList } from "../ui/metric-list.js";
import ballStyles from "../ui/playground/balls.css";
import { ACROSS, balls } from "../ui/playground/balls.js";
import { define, Widget } from "../ui/widget.js";
import styles from "./playground.css";

/** @typedef {import("../core/counts.js").Cell} Cell */
/** @typedef {import("../ui/widget.js").Changes} Changes */

const BALLS = 100;
/** With more metrics than this, a phone cannot show the balls and every working at once. */
const SHORT_LIST = 4;
const LABELS = ["Positive", "Negative"];

/** A teacher's registry may lack a metric.
 * @param {string} id */
const exists = (id) => id in registry.metrics;
const METRICS = ["recall", "specificity", "precision", "npv", "accuracy", "f1", "mcc"].filter(exists);
const PLAYABLE = Object.entries(CHALLENGES).filter(([, { metrics }]) => metrics.every(exists));

const readers = {
  positives: wholeBetween(0, BALLS),
  seed,
  tp: wholeBetween(0, BALLS),
  fp: wholeBetween(0, BALLS),
  metrics: listOf(metricId),
  focus: metricId,
  challenge: oneOf(PLAYABLE.map(([id]) => id)),
};

/**
 * Toss a coin for each ball.
 * @param {number} positives
 * @param {number} seed
 */
function randomSort(positives, seed) {
  const random = seededRandom(seed);
  const flagged = { tp: 0, fp: 0 };
  for (let ball = 0; ball < BALLS; ball++) if (random() < 0.5) flagged[ball < positives ? "tp" : "fp"]++;
  return flagged;
}

/** @extends {Widget<typeof readers>} */
class Playground extends Widget {
  static readers = readers;
  static resets = { positives: ["tp", "fp"], seed: ["tp", "fp"] };
  static styles = [matrixStyles, listStyles, ballStyles, styles];
  static script = "fourfold.js";

  #counts = byCell(() => 0);
  /** @type {Changes[]} */
  #history = [];
  /** The counts when the slider was grabbed.
   * @type {import("../core/counts.js").Counts | undefined} */
  #beforeSlide;

  #balls = balls((from) => this.#move(from, 1));
  #cellCounts = byCell(() => html("b", { class: "count" }));
  #groupButtons = byCell((cell) =>
    button(cell.endsWith("p") ? "all →" : "← all", () => this.#move(cell, this.#counts[cell]), {
      class: "move-all",
      "aria-label": `Move all: ${registry.cells[cell]}`,
    }),
  );
  #matrix = matrix({
    content: (cell) =>
      html(
        "div",
        {},
        html("div", { class: "tally" }, this.#cellCounts[cell], this.#groupButtons[cell]),
        this.#balls.trays[cell],
      ),
  });
  #list = metricList({ light: this.#matrix.light, choose: (focus) => this.edit({ focus }) });
  #undo = button("Undo", () => this.edit(this.#history.pop() ?? {}));
  #positives = html("b");
  #cue = html(
    "p",
    { class: "cue" },
    html("span", {}, "Tap a ball, or drag it across."),
    html("span", { class: "keys" }, "↑ ↓ pick a ball, ← → move it."),
  );
  #verdict = html("p", { class: "callout", role: "status" });
  #spoken = html("span", { class: "spoken", role: "status" });

  build() {
    /**
     * @param {string} label
     * @param {(rows: number[]) => Changes} changes Takes the numbers of positive and negative balls.
     */
    const action = (label, changes) => button(label, () => this.#act(changes(this.#rowTotals())));
    const slider = html("input", { type: "range", name: "positives", min: 0, max: BALLS });
    slider.onchange = () => {
      this.#beforeSlide = undefined;
    };
    const challenges = select({ name: "challenge" }, [
      ["", "None"],
      ...PLAYABLE.map(([id, { name }]) => [id, name]),
    ]);
    return [
      html(
        "div",
        { class: "toolbar" },
        action("Predict all positive", ([tp, fp]) => ({ tp, fp })),
        action("All negative", () => ({ tp: 0, fp: 0 })),
        action("Perfect", ([tp]) => ({ tp, fp: 0 })),
        action("Random", () => ({ seed: (seed(this.state.seed ?? "1") + 1) % 2 ** 32 })),
        this.#undo,
        button("Reset", () => {
          this.#remember();
          this.reset();
        }),
      ),
      html(
        "div",
        { class: "toolbar" },
        field("Positive balls", slider, this.#positives),
        field("Challenge", challenges),
      ),
      html(
        "div",
        { class: "split" },
        html("div", {}, this.#cue, this.#matrix.node),
        html("div", {}, this.#verdict, this.#list.node),
      ),
      this.#spoken,
    ];
  }

  /** @param {import("../ui/widget.js").Settings<typeof readers>} settings */
  update(settings) {
    const challenge = settings.challenge ? CHALLENGES[settings.challenge] : undefined;
    const { positives = challenge?.positives ?? 30, seed = 1, metrics = METRICS, focus } = settings;
    const start = randomSort(positives, seed);
    const { tp = start.tp, fp = start.fp } = settings;
    const counts = { tp, fn: positives - tp, fp, tn: BALLS - positives - fp };
    if (counts.fn < 0) throw new InputError(`There are only ${positives} positive balls.`, "tp");
    if (counts.tn < 0) throw new InputError(`There are only ${BALLS - positives} negative balls.`, "fp");
    this.#counts = counts;

    const values = exactValues(counts);
    const ids = [...new Set([...metrics, ...(challenge?.metrics ?? []), ...(focus ? [focus] : [])])];
    this.fill({ positives, challenge: settings.challenge });
    setText(this.#positives, `${positives}`);
    this.#balls.show(counts);
    this.#matrix.show(counts, LABELS);
    this.#list.show({ counts, values, ids, focus });
    this.#list.node.classList.toggle("long", ids.length > SHORT_LIST);
    for (const cell of CELLS) {
      setText(this.#cellCounts[cell], `${counts[cell]}`);
      set(this.#groupButtons[cell], { "aria-disabled": !counts[cell] });
    }
    set(this.#undo, { "aria-disabled": !this.#history.length });
    setText(this.#spoken, CELLS.map((cell) => `${cell.toUpperCase()} ${counts[cell]}`).join(", "));

    const floats = toFloats(values);
    const moved = Math.abs(tp - start.tp) + Math.abs(fp - start.fp);
    setText(
      this.#verdict,
      challenge?.isMet(floats) ? `✓ Solved. ${challenge.lesson(moved)}` : (challenge?.goal ?? ""),
    );
    return floats;
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  typed(name, text) {
    if (name === "positives") this.#slide(Number(text));
    else if (text) this.#act({ challenge: text, positives: CHALLENGES[text].positives });
    else this.#act({ ...this.#sorting(), challenge: null });
  }

  clear() {
    this.#list.clear();
  }

  tables() {
    return [matrixTable(this.#counts, LABELS), metricTable(this.#counts, this.#list.visible())];
  }

  picture() {
    return matrixPicture(this.#counts, LABELS, (cell) =>
      Array.from({ length: this.#counts[cell] }, (_, i) => {
        const isPositive = ROWS[0].includes(cell);
        const [x, y] = [9 + (i % 15) * 13, 31 + Math.floor(i / 15) * 13];
        return svg("rect", {
          x,
          y,
          width: 11,
          height: 11,
          rx: isPositive ? 5.5 : 2,
          class: isPositive ? "positive" : "negative",
        });
      }),
    );
  }

  #rowTotals() {
    return ROWS.map((row) => total(this.#counts, row));
  }

  #sorting() {
    return { positives: this.#rowTotals()[0], tp: this.#counts.tp, fp: this.#counts.fp };
  }

  #remember() {
    const { seed, challenge } = this.state;
    this.#history.push({ ...this.#sorting(), seed, challenge });
  }

  /** @param {Changes} changes */
  #act(changes) {
    this.#remember();
    this.edit(changes);
  }

  /**
   * @param {Cell} from
   * @param {number} howMany
   */
  #move(from, howMany) {
    if (!howMany) return;
    const counts = { ...this.#counts };
    counts[from] -= howMany;
    counts[ACROSS[from]] += howMany;
    this.#cue.classList.add("used");
    this.#act({ tp: counts.tp, fp: counts.fp });
  }

  /**
   * Change the mix of balls and keep the share of each kind that is flagged, as the same test would.
   * @param {number} positives
   */
  #slide(positives) {
    if (!this.#beforeSlide) this.#remember();
    const before = this.#beforeSlide ?? this.#counts;
    this.#beforeSlide = before;
    const [tp, fp] = [positives, BALLS - positives].map((size, i) =>
      Math.round((size * before[ROWS[i][0]]) / total(before, ROWS[i]) || 0),
    );
    this.edit({ positives, tp, fp });
  }
}

define("playground", Playground);
