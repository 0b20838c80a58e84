// A thousand marks, sorted by their test results. When the state jumps, those that must change places walk there.
import { byCell, CELLS, COLUMNS, ROWS, total } from "../core/counts.js";
import { set, svg } from "../ui/dom.js";
import { between, glider } from "../ui/motion.js";

/** @typedef {Record<import("../core/counts.js").Cell, number[]>} Seating The places that each cell's marks take. */

export const MARKS = 1000;
const [ROW_COUNT, STEP, TOP] = [20, 6.6, 24];

/** @param {number} place */
const centreOf = (place) => [5 + STEP * Math.floor(place / ROW_COUNT), TOP + STEP * (place % ROW_COUNT)];

/**
 * The outline of one mark: round in the first row of the matrix, square in the second.
 * @param {number} row
 * @param {number[]} centre
 * @param {number} share Its area, as a share of a full mark's.
 */
function mark(row, [x, y], share) {
  const r = Math.max(1, Math.round(25 * Math.sqrt(share)) / 10);
  const outline = row ? `h${2 * r}v${2 * r}h${-2 * r}z` : `a${r} ${r} 0 1 1 0 .01z`;
  return `M${(x - r).toFixed(1)} ${(y - row * r).toFixed(1)}${outline}`;
}

/** Writing out a thousand marks afresh would be most of the cost of a redraw.
 * @type {string[][]} */
const fullMarks = [[], []];

/** @param {import("../core/counts.js").Counts} sizes In marks, of which a cell's last may be a part. */
function seat(sizes) {
  /** @type {Seating} */
  const seating = byCell(() => []);
  let place = 0;
  for (const column of COLUMNS) {
    for (const cell of column) for (let left = sizes[cell]; left > 1e-9; left--) seating[cell].push(place++);
    place = (Math.ceil(place / ROW_COUNT) + 2) * ROW_COUNT;
  }
  return seating;
}

/**
 * The place that each mark comes from: its own if it can stay, else one that its cell has left, else any that is left.
 * @param {Seating} before
 * @param {Seating} after
 * @returns {Seating}
 */
function origins(before, after) {
  /** @type {(places: number[], place: number) => boolean} A cell's places are an unbroken run. */
  const holds = (places, place) => place >= places[0] && place < places[0] + places.length;
  const vacated = byCell((cell) => before[cell].filter((place) => !holds(after[cell], place)));
  const own = byCell((cell) =>
    after[cell].map((place) => (holds(before[cell], place) ? place : vacated[cell].shift())),
  );
  const spare = Object.values(vacated).flat();
  return byCell((cell) => own[cell].map((from, i) => from ?? spare.shift() ?? after[cell][i]));
}

export function crowd() {
  const paths = byCell((cell) =>
    svg("path", { class: `${ROWS[0].includes(cell) ? "has" : "clear"} crowd-${cell}` }),
  );
  let sizes = byCell(() => 0);
  let seating = seat(sizes);
  let before = seating;
  /** Worked out only for a walk, so that a drag is spared it.
   * @type {Seating | undefined} */
  let starts;

  const walk = glider((/** @type {number} */ progress) => {
    starts = progress < 1 ? (starts ?? origins(before, seating)) : undefined;
    for (const cell of CELLS) {
      const row = ROWS[0].includes(cell) ? 0 : 1;
      const marks = seating[cell].map((place, i) => {
        const from = starts?.[cell][i] ?? place;
        // The people left over get a smaller mark, so that a rare group never vanishes.
        const share = Math.min(1, sizes[cell] - i);
        if (from !== place || share < 1)
          return mark(row, between(centreOf(from), centreOf(place), progress), share);
        fullMarks[row][place] ??= mark(row, centreOf(place), 1);
        return fullMarks[row][place];
      });
      set(paths[cell], { d: marks.join("") });
    }
  });

  return {
    nodes: Object.values(paths),
    /** @param {import("../core/counts.js").Counts} counts */
    show(counts) {
      [before, starts] = [seating, undefined];
      sizes = byCell((cell) => (counts[cell] * MARKS) / total(counts));
      seating = seat(sizes);
      walk(1, 0);
    },
  };
}
