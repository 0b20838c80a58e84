// Questions on the table itself: its cells, its rows and columns, and its names.
import { CELLS, ROWS, total } from "../counts.js";
import { grouped } from "../display.js";
import { registry } from "../registry.js";
import { firstIsRight, practice } from "./question.js";
import { othersThan } from "./values.js";
import { capital, cellName, facts, formulaOf, LINES, lineName, nameOf, opening } from "./wording.js";

/** @typedef {import("../counts.js").Cell} Cell */
/** @typedef {import("./draw.js").Draw} Draw */
/** @typedef {import("../registry.js").Scenario} Scenario */

const CELL_HINT = "The second word of a cell's name is the prediction. The first says whether it was right.";

/**
 * @param {Scenario} scene
 * @param {Cell} cell
 */
const meaning = (scene, cell) => `A ${cellName(cell)} is ${facts(scene, cell).join(" and is ")}.`;

/**
 * @param {Draw} draw
 * @param {Scenario} scene
 * @param {Cell} right
 */
const cellChoices = (draw, scene, right, more = "") => ({
  hint: CELL_HINT,
  ...firstIsRight(
    draw,
    [...new Set([right, ...CELLS])].map((cell) => [
      registry.cells[cell],
      meaning(scene, cell) + (cell === right ? more : ""),
    ]),
  ),
});

/** @type {Record<string, import("./question.js").Kind>} */
export const matrixQuestions = {
  cell(draw) {
    const [scene, cell] = [draw.scenario(), draw.pick(CELLS)];
    const [truth, verdict] = facts(scene, cell);
    return {
      story: `${opening(scene)} One ${scene.unit[0]} is ${verdict}, and turns out to be ${truth}.`,
      prompt: "Which cell does this case belong in?",
      ...cellChoices(draw, scene, cell),
    };
  },

  costly(draw) {
    const scene = draw.scenario();
    return {
      story: `${opening(scene)} ${scene.stakes}`,
      prompt: "Which cell holds the costlier error?",
      ...cellChoices(draw, scene, scene.costly, " That is the outcome to guard against here."),
      hint: `Only two cells are errors. ${CELL_HINT}`,
    };
  },

  "cell-name"(draw) {
    const [scene, cell] = [draw.scenario(), draw.pick(CELLS)];
    const [alias, field] = draw.pick(practice.aliases[cell]) ?? [];
    return (
      !!alias && {
        story: `${opening(scene)} A colleague from ${field} calls one outcome “${alias}”.`,
        prompt: "Which cell is meant?",
        ...cellChoices(draw, scene, cell, ` In ${field}, its name is “${alias}”.`),
        hint: "Is it the name of a success or of an error? Then ask whether an alarm was raised.",
      }
    );
  },

  fill(draw) {
    const { scene, counts, labels } = draw.study();
    const asked = draw.pick(CELLS.slice(1));
    const [tp, fn, fp, tn] = CELLS.map((cell) => grouped(counts[cell]));
    const [positives, , flagged, , all] = [...LINES, CELLS].map((cells) => grouped(total(counts, cells)));
    const [positive, flag] = facts(scene, "tp");
    return {
      counts,
      labels,
      prompt: `How many ${cellName(asked)}s are there?`,
      answer: counts[asked],
      scale: "count",
      slips: CELLS.filter((cell) => cell !== asked).map((cell) => ({
        value: counts[cell],
        why: `That is the number of ${cellName(cell)}s. ${meaning(scene, asked)}`,
      })),
      fill: true,
      withheld: true,
      story: `${opening(scene)} Of ${all} ${scene.unit[1]}, ${positives} are ${positive}. In all, ${flagged} are ${flag}, and ${tp} of those are ${positive}.`,
      hint: "Only one number in the story is a cell. The others are totals, so subtract.",
      solution: `TP is given: ${tp}. The rest of its row is FN = ${positives} − ${tp} = ${fn}. The rest of its column is FP = ${flagged} − ${tp} = ${fp}. That leaves TN = ${all} − ${tp} − ${fn} − ${fp} = ${tn}.`,
    };
  },

  direction(draw) {
    const { scene, counts, labels } = draw.study();
    const line = draw.pick(LINES);
    const cell = draw.pick(line);
    const groups = [...scene.classes, ...scene.verdicts];
    const [given, sought] = ROWS.includes(line) ? facts(scene, cell) : facts(scene, cell).reverse();
    const metric = Object.keys(registry.metrics).find((id) => {
      const { proportion, numerator, denominator } = registry.metrics[id];
      return proportion && `${numerator}/${denominator}` === `${cell}/${line}`;
    });
    const share = ` The share is ${grouped(counts[cell])} / ${grouped(total(counts, line))}${metric ? `: ${nameOf(metric)}` : ""}.`;
    return {
      story: `${opening(scene)} Someone asks: “What is the chance of being ${sought}, among ${scene.unit[1]} that are ${given}?”`,
      counts,
      labels,
      metric,
      prompt: "Which total do you divide by?",
      hint: "Find what is already known. If it is the truth, read a row. If it is the verdict, read a column.",
      ...firstIsRight(
        draw,
        [...new Set([line, ...LINES])].map((each) => [
          capital(lineName(each, labels)),
          `That total counts the ${scene.unit[1]} that are ${groups[LINES.indexOf(each)]}.` +
            (each === line ? share : ` The question starts from those that are ${given}.`),
        ]),
      ),
    };
  },

  name(draw, id) {
    const [alias, field] = draw.pick(practice.aliases[id]) ?? [];
    const { proportion } = registry.metrics[id];
    const rivals = othersThan(id).filter((other) => {
      const rival = registry.metrics[other];
      return proportion ? rival.proportion : !rival.folded && !formulaOf(other).includes("β");
    });
    return (
      !!alias &&
      rivals.length > 0 && {
        story: `A paper in ${field} reports “${alias}”.`,
        prompt: "Which metric is that?",
        hint: `The formula is ${formulaOf(id)}.`,
        ...firstIsRight(
          draw,
          [id, ...draw.shuffle(rivals).slice(0, 3)].map((each) => {
            const { name } = registry.metrics[each];
            return [
              name,
              `${name} is ${formulaOf(each)}.${each === id ? ` In ${field}, its name is “${alias}”.` : ""}`,
            ];
          }),
        ),
      }
    );
  },
};
