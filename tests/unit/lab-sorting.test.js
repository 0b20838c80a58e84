import assert from "node:assert/strict";
import { test } from "node:test";
import { seededRandom } from "../../widgets/src/core/random.js";
import { atOnce } from "../../widgets/src/core/work.js";
import { sorted } from "../../widgets/src/lab/model/sorting.js";

const random = seededRandom(1);
const SCORES = {
  "from 0 to 1": random,
  "of both signs": () => 200 * random() - 100,
  "below 0": () => -1 - random(),
  "with many ties": () => Math.floor(5 * random()),
  "that agree to nine figures": () => 1e9 + random(),
  "of both signs that agree to nine figures": () => (random() < 0.5 ? -1 : 1) * (1e9 + random()),
};

for (const [kind, draw] of Object.entries(SCORES)) {
  test(`scores ${kind} come out as the built-in sort has them`, () => {
    const scores = Float64Array.from({ length: 150_000 }, draw);
    const expected = scores.toSorted();
    assert.deepEqual(atOnce(sorted(scores)), expected);
  });
}
