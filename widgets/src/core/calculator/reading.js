import { ROWS, total } from "../counts.js";
import { counted, grouped } from "../display.js";

/**
 * The matrix in one plain sentence, and a warning if its accuracy would mislead.
 * @param {import("../counts.js").Counts} counts
 * @param {string[]} labels
 */
export function readMatrix(counts, [positive, negative]) {
  const [positives, negatives] = ROWS.map((row) => total(counts, row));
  if (!positives && !negatives) return { sentence: "The matrix is empty.", warning: "" };

  const sentence =
    `The model finds ${grouped(counts.tp)} of the ${counted(positives, `“${positive}” case`)} and raises ` +
    `${counted(counts.fp, "false alarm")} among the ${counted(negatives, `“${negative}” case`)}.`;
  const right = counts.tp + counts.tn;
  const [majority, label] = positives > negatives ? [positives, positive] : [negatives, negative];
  const kind = positives === negatives ? "" : "the majority class, ";
  const warning =
    right > majority
      ? ""
      : `Accuracy misleads if read alone: the model gets ${grouped(right)} right, no better than the ` +
        `${grouped(majority)} from always naming ${kind}“${label}”.`;
  return { sentence, warning };
}
