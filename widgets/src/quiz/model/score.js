// What counts in a round. It imports nothing, so a SCORM package's player can use it without the registry.

/**
 * Whether a question has been tried or passed over.
 * @param {import("./marking.js").Move[]} moves
 * @param {import("./tries.js").Try[]} tries What those moves come to.
 */
export const isPast = (moves, tries) => tries.length > 0 || moves.includes("skip");

/**
 * Only first tries count.
 * @param {import("./tries.js").Round} round
 */
export const scoreOf = (round) => ({
  right: round.filter(({ tries }) => tries[0]?.right).length,
  skipped: round.filter(({ tries }) => !tries.length).length,
  total: round.length,
});
