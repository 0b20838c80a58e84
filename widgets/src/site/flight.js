// Which mark of one picture becomes which mark of the next, and where it is on the way.

/**
 * @typedef {object} Mark
 * @property {string} cell TP, FN, FP or TN; or ?P or ?N, where the truth is not known.
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {number} roundness 1 for a circle, 0 for a square.
 * @property {number} opacity
 * @property {string} colour
 */

/** The share of the flight over which the marks set off, one after another. */
const STAGGER = 0.35;

/** @param {Mark} mark */
const truth = ({ cell }) => ({ TP: "positive", FN: "positive", FP: "negative", TN: "negative" })[cell];
/** @param {Mark} mark */
const prediction = ({ cell }) => cell[1];

/**
 * Each case is a short dash in its cell's path, and each move is from the end of the last dash.
 * @param {Element} scene
 * @returns {Mark[]}
 */
export const marksOf = (scene) =>
  [...scene.querySelectorAll(".cases path")].flatMap((path) => {
    const { stroke, strokeWidth, strokeLinecap, opacity } = getComputedStyle(path);
    const cell = `${path.getAttribute("data-cell")}`;
    const [size, roundness] = [Number.parseFloat(strokeWidth), strokeLinecap === "round" ? 1 : 0];
    let [x, y] = [0, 0];
    return [...`${path.getAttribute("d")}`.matchAll(/m(\S+) (\S+?)h([\d.]+)/g)].map(
      ([, right, down, dash]) => {
        x += Number(right) + Number(dash);
        y += Number(down);
        return { cell, x, y, size, roundness, opacity: Number(opacity), colour: stroke };
      },
    );
  });

/**
 * A case stays in its cell if it can, then in its row, then in its column. Those left over on either side have no
 * partner.
 * @param {Mark[]} before
 * @param {Mark[]} after
 * @returns {[Mark | undefined, Mark | undefined][]}
 */
export function partners(before, after) {
  /** @type {[Mark | undefined, Mark | undefined][]} */
  const pairs = [];
  const [leaving, arriving] = [new Set(before), new Set(after)];
  /** @type {((mark: Mark) => string | undefined)[]} */
  const likenesses = [({ cell }) => cell, truth, prediction, () => "any"];
  for (const [round, likeness] of likenesses.entries()) {
    const waiting = Map.groupBy(leaving, likeness);
    waiting.delete(undefined);
    // A cell keeps its first cases, and its last are the first to leave.
    if (round === 0) for (const marks of waiting.values()) marks.reverse();
    for (const mark of arriving) {
      const partner = waiting.get(likeness(mark))?.pop();
      if (!partner) continue;
      pairs.push([partner, mark]);
      leaving.delete(partner);
      arriving.delete(mark);
    }
  }
  for (const mark of leaving) pairs.push([mark, undefined]);
  for (const mark of arriving) pairs.push([undefined, mark]);
  return pairs;
}

/**
 * @param {Mark[]} before
 * @param {Mark[]} after
 * @returns {(progress: number) => Mark[]} From 0 to 1.
 */
export function flight(before, after) {
  /** @param {Mark | undefined} mark */
  const vanished = (mark) => /** @type {Mark} */ ({ ...mark, size: 0 });
  const journeys = partners(before, after).map(([from, to]) => [from ?? vanished(to), to ?? vanished(from)]);
  return (progress) =>
    journeys.map((journey, i) => {
      const delay = (STAGGER * ((i * 37) % 101)) / 100;
      const share = Math.min(1, Math.max(0, (progress - delay) / (1 - STAGGER)));
      return blend(journey[0], journey[1], share * share * (3 - 2 * share));
    });
}

/**
 * Each field is written out, since a loop over their names takes several times as long, for every mark in every frame.
 * @type {(from: Mark, to: Mark, share: number) => Mark}
 */
const blend = (from, to, share) => ({
  cell: to.cell,
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  size: from.size + (to.size - from.size) * share,
  roundness: from.roundness + (to.roundness - from.roundness) * share,
  opacity: from.opacity + (to.opacity - from.opacity) * share,
  colour: share < 0.5 ? from.colour : to.colour,
});
