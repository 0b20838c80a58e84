import { seededRandom } from "../random.js";

const CASES = 400;

/**
 * Made-up patients with two risk scores: one well calibrated, and one that is noisier and overstates the risk.
 * docs/assets/lab-sample.csv holds the same text.
 */
export function sampleTable() {
  const random = seededRandom(5);
  const noise = () => 2 * (random() + random() + random() - 1.5);
  /** @param {number} logOdds */
  const chance = (logOdds) => 1 / (1 + Math.exp(-logOdds));
  let text = "patient_id,disease,new_risk,old_risk\n";
  for (let id = 1; id <= CASES; id++) {
    const logOdds = 2 * noise() - 1;
    const risks = [logOdds, 0.6 * logOdds + noise() + 0.8].map((each) => chance(each).toFixed(3));
    text += `${id},${random() < chance(logOdds) ? "yes" : "no"},${risks}\n`;
  }
  return text;
}
