// Questions on a matrix of three classes.
import { byCell, CELLS } from "../counts.js";
import { decimal } from "../display.js";
import { metricValue } from "./number-questions.js";
import { ORIENTATION } from "./question.js";
import { floatValue } from "./values.js";
import { formulaOf, nameOf, worked } from "./wording.js";

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b);

/** @param {import("./draw.js").Draw} draw */
function threeClasses(draw) {
  const [things, ...classes] = draw.pick([
    ["support tickets", "billing", "delivery", "returns"],
    ["items for recycling", "paper", "glass", "metal"],
  ]);
  const rows = draw.shuffle([20, 50, 100]).map((size, i) => {
    const row = classes.map((_, j) => (i === j ? 0 : (size / 10) * draw.pick([1, 1, 2]) - draw.pick([0, 1])));
    return row.with(i, size - sum(row));
  });
  const each = rows.map((row, i) => {
    const [tp, actual, predicted] = [row[i], sum(row), sum(rows.map((other) => other[i]))];
    return { tp, fn: actual - tp, fp: predicted - tp, tn: sum(rows.flat()) - actual - predicted + tp };
  });
  return {
    classes,
    each,
    story: `A model sorts ${things} into three classes. ${ORIENTATION}`,
    table: [
      ["", ...classes.map((name) => `Predicted ${name}`)],
      ...rows.map((row, i) => [`Actually ${classes[i]}`, ...row.map(String)]),
    ],
  };
}

/**
 * @param {"macro" | "micro"} asked
 * @returns {import("./question.js").Kind}
 */
const average = (asked) => (draw, id) => {
  const { story, table, each } = threeClasses(draw);
  const values = each.map((counts) => floatValue(id, counts));
  const pooled = byCell((cell) => sum(each.map((counts) => counts[cell])));
  const means = {
    macro: {
      value: sum(values) / 3,
      how: "takes the plain mean of the classes' values, so every class counts alike",
      working: `(${values.map((value) => decimal(value)).join(" + ")}) / 3`,
    },
    micro: {
      value: floatValue(id, pooled),
      how: "adds up the classes' counts first, so every case counts alike",
      working: formulaOf(id, pooled),
    },
  };
  const other = asked === "macro" ? "micro" : "macro";
  const { value, how, working } = means[asked];
  const hint = `The ${asked} average ${how}.`;
  return {
    story,
    table,
    prompt: `What is the ${asked}-averaged ${nameOf(id)}?`,
    answer: value,
    scale: "share",
    slips: [{ value: means[other].value, why: `That is the ${other} average, which ${means[other].how}.` }],
    hint,
    solution: `${hint} Here it is ${working} = ${decimal(value)}.`,
  };
};

/** @type {Record<string, import("./question.js").Kind>} */
export const classQuestions = {
  "one-class"(draw, id) {
    const { story, table, classes, each } = threeClasses(draw);
    const place = draw.pick([0, 1, 2]);
    const [counts, name] = [each[place], classes[place]];
    const hint = `Treat “${name}” as positive and the other two classes as negative.`;
    return {
      ...metricValue(id, { counts, labels: [name, "other"] }),
      withheld: true,
      story,
      table,
      prompt: `What is the ${nameOf(id)} of the class “${name}”?`,
      hint,
      solution: `${hint} Then ${CELLS.map((cell) => `${cell.toUpperCase()} = ${counts[cell]}`).join(", ")}. ${worked(id, counts)}`,
    };
  },
  macro: average("macro"),
  micro: average("micro"),
};
