// A comparison in words. Matrices go by letter.
import { decimal } from "../display.js";
import { boundsText } from "../intervals.js";
import { registry } from "../registry.js";

/** @typedef {import("./contest.js").Contest} Contest */

export const LETTERS = "ABCD";

const inWords = new Intl.ListFormat("en-GB");

/** @param {number[]} places */
export const lettered = (places) => inWords.format(places.map((place) => LETTERS[place]));

/**
 * Who leads on one metric. This needs no sampling.
 * @param {Contest} contest
 */
export function leaderText({ id, leaders }) {
  if (leaders.length) return `${lettered(leaders)} ${leaders.length > 1 ? "tie" : "leads"}`;
  return registry.metrics[id].better === "neither"
    ? "No winner: neither higher nor lower is better"
    : "No winner: it needs two values";
}

/**
 * Who leads on one metric, by how much, and whether the samples can tell.
 * @param {Contest} contest
 */
export function leadText(contest) {
  const [start, lead] = [leaderText(contest), contest.lead()];
  if (!lead) return start;
  const bounds = boundsText(lead) + lead.method.replace("credible", "");
  if (contest.leaders.length > 1) return `${start} (${bounds})`;
  const call = lead.isClear ? "a clear lead" : "too close to call";
  return `${start} ${LETTERS[lead.rival]} by ${decimal(lead.gap)} (${bounds}): ${call}`;
}

/**
 * Whether the metrics agree. They do if some matrix is first, or joint first, on all that have a winner.
 * @param {Contest[]} contests
 */
export function agreementText(contests) {
  const decided = contests.filter(({ leaders }) => leaders.length);
  if (!decided.length) return "No metric here can name a winner.";
  const unbeaten = decided[0].leaders.filter((place) =>
    decided.every(({ leaders }) => leaders.includes(place)),
  );
  if (unbeaten.length) return `No metric here puts another matrix ahead of ${lettered(unbeaten)}.`;
  const wins = [...LETTERS].flatMap((letter, place) => {
    const won = decided.filter(({ leaders }) => `${leaders}` === `${place}`);
    const names = won.map(({ id }) => registry.metrics[id].name);
    return won.length
      ? ` ${letter} leads on ${won.length > 3 ? `${won.length} metrics` : inWords.format(names)}.`
      : [];
  });
  return `The metrics disagree.${wins.join("")}`;
}

/**
 * What the table's verdicts take for granted.
 * @param {import("../counts.js").Counts[]} matrices
 * @param {number} level
 */
export function caveatText(matrices, level) {
  // By odds, since 0.6% against 1.4% matters far more than 46% against 47%. An empty matrix has none.
  const odds = matrices.map(({ tp, fn, fp, tn }) => (tp + fn) / (fp + tn)).filter((each) => each >= 0);
  const isMixed = Math.max(...odds) > 1.05 * Math.min(...odds);
  const method = `In brackets: the lead's ${level}% credible interval, if the samples are independent.`;
  const mix = "The samples differ in prevalence, which alone moves metrics such as precision.";
  return [level && method, isMixed && mix].filter(Boolean).join(" ");
}

/**
 * A cost ratio with no needless digits.
 * @param {import("../exact.js").Exact} ratio
 */
const ratioText = (ratio) => decimal(ratio).replace(/\.?0+$/, "");

/** @param {ReturnType<typeof import("./cost-lines.js").cheapestStretches>} stretches */
export function costText(stretches) {
  const [first, ...later] = stretches;
  if (!first) return "";
  const start = `${lettered(first.places)} ${first.places.length > 1 ? "are" : "is"} cheapest`;
  if (!later.length) return `${start} at every cost ratio.`;
  const changes = later.map(({ from, places }, i) =>
    i
      ? `, and from ${ratioText(from)}, ${lettered(places)}`
      : ` until a miss costs ${ratioText(from)} × a false alarm. From there it is ${lettered(places)}`,
  );
  return `${start}${changes.join("")}.`;
}
