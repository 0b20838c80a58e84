import { MAX_SEED } from "../core/attributes.js";
import { byCell, CELLS, COLUMNS, ROWS, total } from "../core/counts.js";
import { cellName, content, filledIn, PLAIN_LABELS } from "../core/facts.js";
import { matrixTable } from "../core/matrix-table.js";
import { exactValues, toFloats } from "../core/metrics.js";
import { registry } from "../core/registry.js";
import { button, field, html, select, set, setText, svg } from "../ui/dom.js";
import matrixStyles from "../ui/matrix.css";
import { matrix } from "../ui/matrix.js";
import { matrixPicture, metricTable, spokenCounts } from "../ui/matrix-export.js";
import listStyles from "../ui/metric-list.css";
import { metricList } from "../ui/metric-list.js";
import { View } from "../ui/view.js";
import ballStyles from "./balls.css";
import { ACROSS, balls } from "./balls.js";
import { metricsOf, verdict } from "./model/challenges.js";
import { BALLS, movesBetween, sorting, USUAL_POSITIVES } from "./model/sorting.js";
import styles from "./styles.css";

/** @typedef {typeof import("./manifest.js").default} Manifest */
/** @typedef {import("../core/counts.js").Cell} Cell */
/** @typedef {import("../ui/edits.js").Changes} Changes */

/** With more metrics than this, a phone cannot show the balls and every working at once. */
const SHORT_LIST = 4;

/** @extends {View<Manifest>} */
export class PlaygroundView extends View {
  static styles = [matrixStyles, listStyles, ballStyles, styles];

  #counts = byCell(() => 0);
  #seed = 1;
  #labels = PLAIN_LABELS.map(this.say.text);
  /** The moves so far, in a challenge that counts them.
   * @type {number | undefined} */
  #moved;
  /** The board that a run of slides began from, and the one that it has reached. Each slide starts afresh from the
   * first, or rounding would add up.
   * @type {Record<"from" | "to", import("../core/counts.js").Counts> | undefined} */
  #sliding;

  #balls = balls(this.say, (from) => this.#move(from, 1));
  #cellCounts = byCell(() => html("b", { class: "count" }));
  #groupButtons = byCell((cell) =>
    button(
      this.say(COLUMNS[0].includes(cell) ? "playground.allRight" : "playground.allLeft"),
      () => this.#move(cell, this.#counts[cell]),
      {
        class: "move-all",
        "aria-label": this.say("playground.moveAll", { cell: cellName(cell) }),
      },
    ),
  );
  #matrix = matrix(this.say, {
    content: (cell) =>
      html(
        "div",
        {},
        html("div", { class: "tally" }, this.#cellCounts[cell], this.#groupButtons[cell]),
        this.#balls.trays[cell],
      ),
  });
  #list = metricList(this.widget, this.#matrix.light);
  #positives = html("b");
  #cue = html(
    "p",
    { class: "cue" },
    html("span", {}, this.say("playground.cue")),
    html("span", { class: "keys" }, this.say("playground.keys")),
  );
  #verdict = html("p", { class: "callout verdict", role: "status" });
  #spoken = html("span", { class: "spoken", role: "status" });

  build() {
    const { say } = this;
    /**
     * @param {string} label
     * @param {(rows: number[]) => { tp: number, fp: number }} flagged Takes the numbers of positive and negative balls.
     */
    const action = (label, flagged) => button(label, () => this.#sort(flagged(this.#rowTotals())));
    const slider = html("input", { type: "range", name: "positives", min: 0, max: BALLS });
    const challenges = select({ name: "challenge" }, [
      ["", say("ui.none")],
      ...Object.keys(registry.challenges).map((id) => [id, say(filledIn(content("challenges", id, "name")))]),
    ]);
    return [
      html(
        "div",
        { class: "toolbar" },
        action(say("playground.allPositive"), ([tp, fp]) => ({ tp, fp })),
        action(say("playground.allNegative"), () => ({ tp: 0, fp: 0 })),
        action(say("playground.perfect"), ([tp]) => ({ tp, fp: 0 })),
        button(say("playground.random"), () => this.widget.edit({ seed: (this.#seed + 1) % (MAX_SEED + 1) })),
        button(say("playground.reset"), () =>
          challenges.value ? this.#begin(challenges.value) : this.widget.reset(),
        ),
        this.widget.history.buttons,
      ),
      html(
        "div",
        { class: "toolbar" },
        field(say("playground.positives"), slider, this.#positives),
        field(say("playground.challenge"), challenges),
      ),
      html(
        "div",
        { class: "split" },
        html("div", { class: "board" }, this.#cue, this.#matrix.node),
        this.#verdict,
        this.#list.node,
      ),
      this.#spoken,
    ];
  }

  /** @param {import("../core/attributes.js").Settings<Manifest>} settings */
  update(settings) {
    const challenge = settings.challenge ? registry.challenges[settings.challenge] : undefined;
    const { positives = challenge?.positives ?? USUAL_POSITIVES, metrics, focus } = settings;
    const { counts, moved } = sorting(positives, settings);
    this.#counts = counts;
    this.#seed = settings.seed;
    this.#moved = challenge?.countsMoves ? moved : undefined;

    const values = exactValues(counts);
    const ids = [
      ...new Set([...metrics, ...(challenge ? metricsOf(challenge) : []), ...(focus ? [focus] : [])]),
    ];
    const fly = this.#balls.show(counts);
    this.widget.fill({ positives, challenge: settings.challenge });
    setText(this.#positives, `${positives}`);
    this.#matrix.show(counts, this.#labels);
    this.#list.show({ counts, values, ids, focus });
    this.#list.node.classList.toggle("long", ids.length > SHORT_LIST);
    for (const cell of CELLS) {
      setText(this.#cellCounts[cell], `${counts[cell]}`);
      set(this.#groupButtons[cell], { "aria-disabled": !counts[cell] });
    }
    setText(this.#spoken, this.say(spokenCounts(counts, this.say.dialect)));

    setText(this.#verdict, this.say.text(challenge && verdict(`${settings.challenge}`, values, moved)));
    fly();
    return toFloats(values);
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  typed(name, text) {
    if (name === "positives") this.#slide(Number(text));
    else if (name !== "challenge") super.typed(name, text);
    else if (text) this.#begin(text);
    else
      this.widget.edit({
        positives: this.#rowTotals()[0],
        tp: this.#counts.tp,
        fp: this.#counts.fp,
        challenge: null,
      });
  }

  clear() {
    this.#list.clear();
  }

  tables() {
    return [
      matrixTable(this.#counts, this.#labels, this.say.dialect),
      metricTable(this.#counts, this.#list.visible()),
    ];
  }

  picture() {
    return matrixPicture(this.say, this.#counts, this.#labels, (cell) =>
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

  /** @param {string} challenge */
  #begin(challenge) {
    this.widget.edit({ challenge, positives: registry.challenges[challenge].positives });
  }

  #rowTotals() {
    return ROWS.map((row) => total(this.#counts, row));
  }

  /** @param {{ tp: number, fp: number }} flagged */
  #sort({ tp, fp }) {
    const moved = this.#moved === undefined ? null : this.#moved + movesBetween(this.#counts, { tp, fp });
    this.widget.edit({ tp, fp, moved });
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
    this.#sort(counts);
  }

  /**
   * Change the mix of balls and keep the share of each kind that is flagged, as the same test would.
   * @param {number} positives
   */
  #slide(positives) {
    const goesOn = this.#sliding && CELLS.every((cell) => this.#sliding?.to[cell] === this.#counts[cell]);
    const before = (goesOn && this.#sliding?.from) || this.#counts;
    const [tp, fp] = [positives, BALLS - positives].map((size, i) =>
      Math.round((size * before[ROWS[i][0]]) / total(before, ROWS[i]) || 0),
    );
    this.widget.edit({ positives, tp, fp, moved: this.#moved });
    this.#sliding = { from: before, to: this.#counts };
  }
}
