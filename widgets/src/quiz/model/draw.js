// The seeded choices that a question is made from.

import { CELLS } from "../../core/counts.js";
import { content } from "../../core/facts.js";
import { seededRandom } from "../../core/random.js";
import { registry } from "../../core/registry.js";

/** @typedef {ReturnType<typeof drawing> & { knows: import("./taught.js").Knows }} Draw */

/** @typedef {import("../../core/facts.js").Text} Text */
/**
 * @typedef {object} Scene
 * @property {Text} setting
 * @property {Text[]} unit
 * @property {Text[]} classes As they stand in a sentence.
 * @property {Text[]} labels As they head a table.
 * @property {Text[]} verdicts
 * @property {Text} [opening] Starts each story, in place of the usual words.
 * @property {import("../../core/counts.js").Counts} [counts] Stand in place of drawn ones.
 * @property {boolean} [rare]
 */

/**
 * Facts for the words of the scenario at a path in the registry, so that a language can put them in its own.
 * @param {...(string | number)} path
 * @returns {Scene}
 */
export function sceneAt(...path) {
  const [unit, classes, verdicts] = ["unit", "classes", "verdicts"].map((field) =>
    [0, 1].map((i) => content(...path, field, i)),
  );
  return { setting: content(...path, "setting"), unit, classes, labels: classes, verdicts };
}

/** @param {...number} keys Whole numbers. The same keys give the same choices. */
export function drawing(...keys) {
  const random = seededRandom(keys.reduce((seed, key) => seededRandom(seed + key)() * 2 ** 32, 0));
  let matrices = 0;

  /** @type {<T>(options: T[]) => T} */
  const pick = (options) => options[Math.floor(random() * options.length)];

  /** @type {<T>(items: T[]) => T[]} */
  const shuffle = (items) => {
    const rest = [...items];
    return items.map(() => rest.splice(Math.floor(random() * rest.length), 1)[0]);
  };

  /** @param {boolean} [rare] Prefer a scenario whose positives are rare. */
  function scenario(rare) {
    const fitting = registry.scenarios.filter((each) => each.rare || !rare);
    const picked = pick(fitting.length ? fitting : registry.scenarios);
    const path = ["scenarios", registry.scenarios.indexOf(picked)];
    return { ...picked, ...sceneAt(...path), stakes: content(...path, "stakes") };
  }

  /**
   * A scenario with a matrix of round totals and whole percentages, whose four counts all differ.
   * @param {boolean} [rare] Whether positives are rare. By default the scenario says.
   * @param {Scene} [scene]
   */
  function study(rare, scene = scenario(rare)) {
    const { labels } = scene;
    if (scene.counts) return { scene, counts: scene.counts, labels };
    // Some questions do not suit rare positives, and those may be all that a teacher's scenarios have.
    const isRare = rare ?? (scene.rare && matrices++ < 100);
    for (;;) {
      const n = pick(isRare ? [1000, 2000, 5000] : [100, 200, 400, 500, 1000]);
      const positives = (n * pick(isRare ? [1, 2, 4, 5] : [10, 20, 25, 30, 40])) / 100;
      const tp = (positives * pick([60, 65, 70, 75, 80, 85, 90, 95])) / 100;
      const tn = ((n - positives) * pick(isRare ? [90, 92, 95, 96] : [80, 85, 90, 95, 96])) / 100;
      const counts = { tp, fn: positives - tp, fp: n - positives - tn, tn };
      const sizes = new Set(CELLS.map((cell) => counts[cell]).filter((size) => size > 1 && !(size % 1)));
      if (sizes.size === 4) return { scene, counts, labels };
    }
  }

  return { pick, shuffle, scenario, study };
}
