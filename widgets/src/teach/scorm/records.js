// A round in the terms of SCORM 1.2's data model.
import { CELLS, symbolOf } from "../../core/counts.js";
import { toFloat } from "../../core/exact.js";
import { readCount, readRatio } from "../../core/numbers.js";

/** @typedef {import("../../quiz/model/marking.js").Move} Move */
/** @typedef {{ id: string, at: number, moves: Move[][] }} Suspended */

const MOST_SUSPENDED = 4096;

const decimal = new Intl.NumberFormat("en", {
  useGrouping: false,
  maximumSignificantDigits: 6,
  maximumFractionDigits: 0,
  roundingPriority: "morePrecision",
});

/**
 * The fields of the interaction for one try.
 * @param {import("../../quiz/model/tries.js").Round[number]} entry
 * @param {number} place Of the try, from 0.
 */
export function interaction({ number, question, tries }, place) {
  const { choices, fill, counts, scale } = question;
  const { answer, right } = tries[place];
  /** @param {(string | number)[]} cells */
  const four = (cells) => CELLS.map((cell, i) => `${symbolOf(cell)} ${cells[i]}`).join(" ");
  /** @param {number | string[]} given */
  function response(given) {
    if (typeof given === "number") return "abcd"[given];
    if (fill) return four(given);
    return decimal.format(scale === "count" ? readCount(given[0]) : toFloat(readRatio(given[0])));
  }
  const correct = choices
    ? "abcd"[choices.findIndex((each) => each.right)]
    : fill && counts
      ? four(CELLS.map((cell) => counts[cell]))
      : decimal.format(question.answer ?? 0);
  return {
    id: [`q${number}`, ...question.skill.split(" ", 2), ...(place ? [`try${place + 1}`] : [])].join("-"),
    type: choices ? "choice" : fill ? "fill-in" : "numeric",
    "correct_responses.0.pattern": correct,
    weighting: place ? 0 : 1,
    student_response: answer === undefined ? undefined : response(answer),
    result: right ? "correct" : "wrong",
  };
}

/**
 * All that it takes to resume, in the room that a platform must give it. Where that is too little, the tries between
 * a question's first and last go, and then the last too. The first is the one that counts.
 * @param {Suspended} state
 */
export function suspended(state) {
  /** @param {Move[]} moves */
  const first = (moves) => moves.slice(0, moves[0] === "help" ? 2 : 1);
  /** @param {Move[]} moves */
  const ends = (moves) => [
    ...first(moves),
    ...moves.slice(first(moves).length).filter((move, i, rest) => move === "help" || i === rest.length - 1),
  ];
  const texts = [state.moves, state.moves.map(ends), state.moves.map(first)].map((moves) =>
    JSON.stringify({ ...state, moves }),
  );
  return texts.find((text) => text.length <= MOST_SUSPENDED) ?? texts[2];
}

/**
 * What was suspended, unless it is damaged or from a round with other settings.
 * @param {string} text
 * @param {string} id
 * @returns {Suspended | undefined}
 */
export function resumed(text, id) {
  try {
    const state = JSON.parse(text);
    return state.id === id ? state : undefined;
  } catch {
    return undefined;
  }
}
