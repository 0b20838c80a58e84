// Questions on the table itself: its cells, its rows and columns, and its names.
import { CELLS, COLUMNS, ROWS, total } from "../../core/counts.js";
import { cellName, cellPlural, content, fact, metricName } from "../../core/facts.js";
import { usesBeta } from "../../core/metrics.js";
import { registry } from "../../core/registry.js";
import { firstIsRight } from "./question.js";
import { othersThan } from "./values.js";
import { conditional, definition, fateOf, formulaOf, LINES, lineParts, opening, termsOf } from "./wording.js";

/** @typedef {import("./question.js").Kind} Kind */
/** @typedef {import("../../core/counts.js").Cell} Cell */
/** @typedef {import("./draw.js").Scene} Scene */

/**
 * @param {Scene} scene
 * @param {Cell} cell
 */
const meaning = (scene, cell) => fact("quiz.cell.meaning", { cell: cellName(cell), ...fateOf(scene, cell) });

/**
 * @param {import("./draw.js").Draw} draw
 * @param {Scene} scene
 * @param {Cell} right
 * @param {import("../../core/facts.js").Fact} [more] Follows the right cell's meaning.
 */
const cellChoices = (draw, scene, right, more) =>
  firstIsRight(
    draw,
    [...new Set([right, ...CELLS])].map((cell) => [
      cellName(cell),
      [meaning(scene, cell), cell === right && more],
    ]),
  );

/** @type {Kind} */
function cellOfCase(draw) {
  const [scene, cell] = [draw.scenario(), draw.pick(CELLS)];
  return {
    story: [opening(scene), fact("quiz.cell.story", fateOf(scene, cell))],
    prompt: fact("quiz.cell.prompt"),
    hint: fact("quiz.cell.hint"),
    ...cellChoices(draw, scene, cell),
  };
}

/** @type {Kind} */
function costlyCell(draw) {
  const scene = draw.scenario();
  return {
    story: [opening(scene), scene.stakes],
    prompt: fact("quiz.costly.prompt"),
    hint: [fact("quiz.costly.hint"), fact("quiz.cell.hint")],
    ...cellChoices(draw, scene, scene.costly, fact("quiz.costly.why")),
  };
}

/**
 * An alias is English in every language, but the name of its field is not.
 * @param {import("./draw.js").Draw} draw
 * @param {string} id
 */
function drawAlias(draw, id, aliases = registry.aliases[id]) {
  const place = draw.pick([...aliases.keys()]);
  return { alias: aliases[place]?.[0], field: content("aliases", id, place, 1) };
}

/** @type {Kind} */
function cellByAlias(draw) {
  const [scene, cell] = [draw.scenario(), draw.pick(CELLS)];
  const { alias, field } = drawAlias(draw, cell, draw.knows(cell) ? undefined : []);
  if (!alias) return false;
  return {
    story: [opening(scene), fact("quiz.cellName.story", { alias, field })],
    prompt: fact("quiz.cellName.prompt"),
    hint: fact("quiz.cellName.hint"),
    ...cellChoices(draw, scene, cell, fact("quiz.name.why", { alias, field })),
  };
}

/** @type {Kind} */
function fill(draw) {
  const { scene, counts, labels } = draw.study();
  const asked = draw.pick(CELLS.slice(1));
  const totals = {
    all: total(counts),
    positives: total(counts, ROWS[0]),
    alarms: total(counts, COLUMNS[0]),
  };
  return {
    counts,
    labels,
    fill: true,
    withheld: true,
    story: [opening(scene), fact("quiz.fill.story", { ...termsOf(scene), ...totals, tp: counts.tp })],
    prompt: fact("quiz.fill.prompt", { cells: cellPlural(asked) }),
    answer: counts[asked],
    scale: "count",
    slips: CELLS.filter((cell) => cell !== asked).map((cell) => ({
      value: counts[cell],
      name: fact("quiz.slip.name.cell", { cells: cellPlural(cell) }),
      why: [fact("quiz.fill.slip", { cells: cellPlural(cell) }), meaning(scene, asked)],
    })),
    hint: fact("quiz.fill.hint"),
    solution: fact("quiz.fill.solution", { ...totals, ...counts }),
  };
}

/** @type {Kind} */
function rowOrColumn(draw) {
  const { scene, counts, labels } = draw.study();
  const line = draw.pick(LINES);
  const cell = draw.pick(line);
  const asked = conditional(scene, cell, line);
  const metric = Object.keys(registry.metrics).find((id) => {
    const { proportion, numerator, denominator } = registry.metrics[id];
    return proportion && `${numerator}/${denominator}` === `${cell}/${line}`;
  });
  const fraction = { part: counts[cell], whole: total(counts, line) };
  if (!fraction.whole || (metric && !draw.knows(metric))) return false;
  const share = metric
    ? fact("quiz.direction.namedShare", { ...fraction, metric: metricName(metric) })
    : fact("quiz.direction.share", fraction);
  return {
    story: [opening(scene), fact("quiz.direction.story", asked)],
    counts,
    labels,
    metric,
    prompt: fact("quiz.direction.prompt"),
    hint: fact("quiz.direction.hint"),
    ...firstIsRight(
      draw,
      [...new Set([line, ...LINES])].map((each) => {
        const { direction, label } = lineParts(each, labels);
        const counted = fact("quiz.direction.counts", {
          ...termsOf(scene),
          group: conditional(scene, each[0], each).given,
        });
        const verdict = each === line ? share : fact("quiz.direction.nudge", asked);
        return [fact(`quiz.direction.choice.${direction}`, { label }), [counted, verdict]];
      }),
    ),
  };
}

/** @type {Kind} */
function metricByAlias(draw, id) {
  const { alias, field } = drawAlias(draw, id);
  const { proportion } = registry.metrics[id];
  const rivals = othersThan(id)
    .filter(draw.knows)
    .filter((other) => {
      const rival = registry.metrics[other];
      return proportion ? rival.proportion : !rival.folded && !usesBeta(other);
    });
  if (!alias || !rivals.length) return false;
  // Where the alias is the reader's own name for it, and so one of the choices, the default name is asked about.
  /** @type {(yes: string, no: string) => import("../../core/facts.js").Fact} */
  const either = (yes, no) => ({
    called: [id, alias],
    yes: fact(yes, { name: { metric: id, field: "default" } }),
    no: fact(no, { alias, field }),
  });
  return {
    story: either("quiz.name.defaultStory", "quiz.name.story"),
    prompt: fact("quiz.name.prompt"),
    hint: fact("quiz.formula", { formula: formulaOf(id) }),
    ...firstIsRight(
      draw,
      [id, ...draw.shuffle(rivals).slice(0, 3)].map((each) => [
        metricName(each),
        [definition(each), each === id && either("quiz.name.defaultWhy", "quiz.name.why")],
      ]),
    ),
  };
}

export {
  cellByAlias as "cell-name",
  cellOfCase as cell,
  costlyCell as costly,
  fill,
  metricByAlias as name,
  rowOrColumn as direction,
};
