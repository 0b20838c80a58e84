/** @param {number} probability */
export const toLogOdds = (probability) => Math.log(probability / (1 - probability));

/** @param {number} logOdds */
export const toProbability = (logOdds) => 1 / (1 + Math.exp(-logOdds));
