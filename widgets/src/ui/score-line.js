// Scored cases along a line, a row for each class, with the threshold to drag.
// Add chart.css and score-line.css to the widget's styles.
import { CELLS, symbolOf } from "../core/counts.js";
import { scoreBars, shownThreshold, tidyThreshold } from "../core/score-scale.js";
import { countsAt, stepAt } from "../core/sweep.js";
import { chart } from "./chart.js";
import { html, set, setText, svg } from "./dom.js";
import { spokenCounts } from "./matrix-export.js";
import { glider } from "./motion.js";

const MOST_DOTS = 120;
const FEW_SCORES = 40;
const [SMALLEST_DOT, LARGEST_DOT] = [5, 20];
/** With more cases than this at one score, a class is drawn as bars. */
const TALLEST_STACK = 5;
/** How far from the mark of the cheapest threshold a fingertip may land. */
const REACH = 16;
/** The tallies stand in a band at the top of each row, this far in from its ends. No character is wider than `letter`. */
const TALLY = { band: 18, inset: 9, letter: 8 };

/**
 * @param {import("./speaker.js").Say} say
 * @param {(threshold: number) => void} move
 * @param {boolean} [isOneOfSeveral] It is then small and bare, and both classes have one scale, so that prevalence shows.
 */
export function scoreLine(say, move, isOneOfSeveral = false) {
  /** @type {import("../core/sweep.js").Sweep} */
  let sweep;
  let range = [0, 1];
  let step = 0;
  let cheapestScore = NaN;
  /** The most cases of one class that share a score, where they are dots. */
  let tallestStack = 1;
  /** The most cases in one bar of each class. */
  let tallestBars = [1, 1];
  let tallyTexts = CELLS.map(() => "");
  const plot = chart({
    say,
    label: say("ui.scoreLine.label"),
    y: { ticks: [0, 0.5], format: () => "" },
    height: isOneOfSeveral ? 140 : 180,
    margin: { left: 4, right: 4, ...(isOneOfSeveral ? { top: 12, bottom: 20 } : { top: 25, bottom: 36 }) },
    drag(score, up) {
      const isNear = Math.hypot(toX(score) - toX(cheapestScore), toY(up) - toY(0)) <= REACH;
      const isOnMark = isNear && node.querySelector(".cheapest")?.getClientRects().length;
      move(isOnMark ? cheapestScore : tidyThreshold(score, range));
    },
  });
  const { node, mark, toX, toY } = plot;

  const shade = mark(svg("path", { class: "flagged" }), (/** @type {number} */ at) => ({
    d: `M${toX(at)} ${toY(0)}V${toY(1)}H${toX(Infinity)}V${toY(0)}z`,
  }));
  const rows = ["positive", "negative"].map((side, i) =>
    mark(svg("path", { class: side }), (/** @type {number[][]} */ bars, /** @type {boolean} */ asDots) => ({
      d: (asDots ? dots : histogram)(bars, toY(0.5 - i / 2), i),
    })),
  );
  const tallies = CELLS.map((cell, i) =>
    plot.label(`result tally ff-${cell}`, {
      x: i % 2 ? TALLY.inset : -TALLY.inset,
      y: 14,
      "text-anchor": i % 2 ? "start" : "end",
    }),
  );
  const [pinRule, rule] = ["dashed muted", ""].map((look) =>
    mark(svg("path", { class: `series ${look}` }), (/** @type {number} */ at) => ({ d: upright(at) })),
  );
  const cheapest = plot.label("result cheapest", { y: 6, "text-anchor": "middle" });
  const sides = ["start", "end"].map((anchor) => plot.label("muted", { y: -12, "text-anchor": anchor }));
  const handle = mark(
    svg("circle", { class: "marker handle", r: 8, cy: -3 }),
    (/** @type {number} */ at) => ({
      transform: `translate(${toX(at)} ${toY(1)})`,
    }),
  );
  const moveRule = glider((/** @type {number} */ at) => {
    shade(at);
    rule(at);
    handle(at);
  });
  /** @param {number} score */
  const onLine = (score) => Math.max(range[0], Math.min(range[1], score));
  /** The height that a row's marks may take, under its tallies. */
  const rowRoom = () => toY(0) - toY(0.5) - TALLY.band;

  /**
   * A line down through both rows, which breaks off where it would strike through a tally.
   * @param {number} at NaN for none.
   */
  function upright(at) {
    if (Number.isNaN(at)) return "";
    const x = toX(at);
    const toEnds = [toX(Infinity) - x, x - toX(-Infinity)];
    const pieces = [1, 0.5].map((top, row) => {
      const meetsTally = toEnds.some((distance, side) => {
        const depth = distance - TALLY.inset;
        return depth > -3 && depth < TALLY.letter * tallyTexts[2 * row + side].length;
      });
      return `M${x} ${toY(top) + (meetsTally ? TALLY.band : 0)}V${toY(top - 0.5)}`;
    });
    return pieces.join("");
  }

  /**
   * Each case at its own score, in the lowest lane that has room. The fewer the cases, the larger the dots.
   * @param {number[][]} bars
   * @param {number} floor
   * @param {number} isSquare
   */
  function dots(bars, floor, isSquare) {
    const areaEach =
      ((toX(Infinity) - toX(-Infinity)) * rowRoom()) / Math.max(sweep.positives, sweep.negatives);
    const size = Math.max(
      SMALLEST_DOT,
      Math.min(
        isOneOfSeveral ? LARGEST_DOT / 2 : LARGEST_DOT,
        rowRoom() / tallestStack,
        Math.sqrt(areaEach) / 2,
      ),
    );
    const r = size / 2;
    const lanes = Array(Math.max(tallestStack, Math.round(rowRoom() / size))).fill(Infinity);
    let d = "";
    for (const [score, , cases] of bars) {
      for (let i = 0; i < cases; i++) {
        const x = toX(score);
        const free = lanes.findIndex((last) => last - x >= size);
        const lane = free < 0 ? lanes.indexOf(Math.max(...lanes)) : free;
        lanes[lane] = x;
        const outline = isSquare ? `v${-r}h${size}v${size}h${-size}` : `a${r} ${r} 0 1 1 0 .01`;
        d += `M${x - r} ${floor - 3 - r - lane * size}${outline}z`;
      }
    }
    return d;
  }

  /**
   * @param {number[][]} bars
   * @param {number} floor
   * @param {number} row
   */
  function histogram(bars, floor, row) {
    const tallest = isOneOfSeveral ? Math.max(...tallestBars) : tallestBars[row];
    const spacing = Math.min(...bars.slice(1).map(([low], i) => toX(bars[i][0]) - toX(low)));
    return bars
      .map(([low, high, cases]) => {
        const spread = low === high ? Math.max(5, Math.min(10, spacing / 3)) : 0;
        return `M${toX(low) - spread} ${floor}v${-2 - ((rowRoom() - 5) * cases) / tallest}H${toX(high) + spread}V${floor}z`;
      })
      .join("");
  }

  set(node, {
    role: "slider",
    tabindex: 0,
    onkeydown(event) {
      const last = sweep.thresholds.length - 1;
      const [stride, leap] = [1000, 10].map((parts) => Math.ceil(last / parts));
      /** @type {Record<string, number>} */
      const moves = {
        ArrowLeft: stride,
        ArrowDown: stride,
        ArrowRight: -stride,
        ArrowUp: -stride,
        PageDown: leap,
        PageUp: -leap,
        Home: last,
        End: -last,
      };
      if (!moves[event.key] || event.altKey || event.metaKey) return;
      event.preventDefault();
      move(sweep.thresholds[Math.max(0, Math.min(last, step + moves[event.key]))]);
    },
  });

  return {
    node,
    /**
     * @param {typeof sweep} next
     * @param {number[]} nextRange
     */
    draw(next, nextRange) {
      sweep = next;
      const title = isOneOfSeveral ? "" : say("ui.scoreLine.score");
      range = nextRange;
      plot.setAxes({ x: { title, range } });
      if (title) {
        sides[0](range[0], 1, say("ui.scoreLine.below"));
        sides[1](range[1], 1, say("ui.scoreLine.above"));
      }
      tallestStack = 1;
      const classes = [sweep.tp, sweep.fp].map((flagged) => {
        const isFew = flagged[flagged.length - 1] <= MOST_DOTS;
        const bars = scoreBars(sweep, flagged, isFew || flagged.length <= FEW_SCORES ? undefined : range);
        const stack = Math.max(...bars.map((bar) => bar[2]));
        const asDots = isFew && stack <= TALLEST_STACK;
        if (asDots) tallestStack = Math.max(tallestStack, stack);
        return { bars, asDots, stack };
      });
      tallestBars = classes.map(({ stack }) => stack);
      for (const [i, { bars, asDots }] of classes.entries()) rows[i](bars, asDots);
      set(node, { "aria-valuemin": range[0], "aria-valuemax": range[1] });
    },
    /**
     * @param {number} threshold
     * @param {number} pinned NaN for none.
     * @param {number} cheapestAt NaN for none.
     * @param {number} [drawnAt] Any place that parts the same cases.
     */
    show(threshold, pinned, cheapestAt, drawnAt = threshold) {
      step = stepAt(sweep, threshold);
      const counts = countsAt(sweep, step);
      tallyTexts = CELLS.map((cell) => `${symbolOf(cell)} ${say.text(counts[cell])}`);
      for (const [i, tally] of tallies.entries()) tally(range[1 - (i % 2)], i < 2 ? 1 : 0.5, tallyTexts[i]);
      moveRule(onLine(drawnAt));
      pinRule(pinned);
      cheapestScore = cheapestAt;
      cheapest(cheapestAt, 0, "▲");
      set(node, {
        "aria-valuenow": onLine(threshold),
        "aria-valuetext": say("ui.named", {
          name: shownThreshold(threshold),
          value: spokenCounts(counts, say.dialect),
        }),
      });
    },
  };
}

/**
 * The key to a line's two classes.
 * @param {import("./speaker.js").Say} say
 */
export function classKey(say) {
  const sides = [html("span", { class: "positive" }), html("span", { class: "negative" })];
  return {
    node: html("span", { class: "legend" }, ...sides),
    /** @type {(labels: string[], sizes: number[]) => void} */
    show(labels, sizes) {
      for (const [i, side] of sides.entries())
        setText(side, say("ui.named", { name: labels[i], value: sizes[i] }));
    },
  };
}
