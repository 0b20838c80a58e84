// The options that the worksheets, the question bank and the SCORM package share.
import { MAX_SEED, whole } from "../core/attributes.js";
import { CELLS } from "../core/counts.js";
import { DIALECT } from "../core/dialect.js";
import { InputError, mistakeIn } from "../core/input-error.js";
import { mapValues } from "../core/metrics.js";
import quiz from "../quiz/manifest.js";
import { ownScene } from "../quiz/model/own-table.js";
import { knowledge } from "../quiz/model/taught.js";
import { editionSpeaker, speakerFor } from "../ui/speaker.js";

/**
 * @typedef {Choices & import("../core/dialect.js").Dialect} Options
 */
/**
 * @typedef {object} Choices Numbers may also be given as they were typed.
 * @property {number | string} [seed]
 * @property {number | string} [versions]
 * @property {number | string} [questions] On each worksheet.
 * @property {string[] | string} [topics]
 * @property {string} [lang] A language whose file of words is loaded. By default, the script's own.
 * @property {boolean} [taught] Keep to what the guide has taught by the last of the topics.
 * @property {string} [table] The id of one of the edition's tables.
 * @property {Partial<Record<import("../core/counts.js").Cell, number | string>>} [counts]
 * @property {string[]} [labels]
 * @property {string} [story]
 */

/** An option that cannot be used. Its message is for the teacher. */
export class OptionError extends RangeError {
  /**
   * @param {string} option
   * @param {string} message
   */
  constructor(option, message) {
    super(message);
    this.option = option;
  }
}

/** @type {<T>(say: import("../ui/speaker.js").Say, name: string, type: { read: (text: string) => T }, value: unknown) => T} */
const option = (say, name, { read }, value) => {
  try {
    return read(`${value}`);
  } catch (error) {
    throw new OptionError(name, say("ui.named", { name, value: mistakeIn(error).fact }));
  }
};

/**
 * The speaker for the terms, layout, format and language among the options.
 * @param {Options} options
 */
function speakerOf(options) {
  const given = Object.entries(DIALECT).flatMap(([name, type]) => {
    const value = options[/** @type {keyof typeof DIALECT} */ (name)];
    return value ? [[name, option(editionSpeaker, name, type, value)]] : [];
  });
  return speakerFor(Object.fromEntries(given));
}

/**
 * A teacher's own table, names and story, as the quiz's attributes.
 * @param {Options} options
 * @returns {Record<string, string>}
 */
function ownAttributes({ table, counts, labels, story }) {
  if (
    counts &&
    !(Object.keys(counts).length && Object.keys(counts).every((name) => CELLS.some((cell) => cell === name)))
  )
    throw new InputError("teach.option.counts", {}, "counts");
  const given = Object.entries({ table, ...counts, labels: labels && JSON.stringify(labels), story });
  return Object.fromEntries(given.flatMap(([name, value]) => (`${value ?? ""}` ? [[name, `${value}`]] : [])));
}

/**
 * @param {import("../ui/speaker.js").Say} say
 * @param {Options} options
 */
function readOptions(say, options) {
  const { seed = 1, versions = 1, questions = 10, topics = [], taught = false } = options;
  /** @type {import("../core/attributes.js").Manifest["attributes"]} */
  const types = quiz.attributes;
  const own = ownAttributes(options);
  const usual = {
    seed: option(say, "seed", whole({ min: 0, max: MAX_SEED }), seed),
    versions: option(say, "versions", whole({ min: 1, max: 40 }), versions),
    questions: option(say, "questions", whole({ min: 1, max: 30 }), questions),
    topics: option(say, "topics", quiz.attributes.topic, topics),
    taught: option(say, "taught", quiz.attributes.taught, taught),
  };
  const scene = ownScene(mapValues(own, (text, name) => option(say, name, types[name], text)));
  return { ...usual, own, scene, knows: knowledge(usual) };
}

/** @typedef {ReturnType<typeof readOptions>} Order */

/**
 * Make something from the options. Whatever is wrong with them comes as an OptionError.
 * @template T
 * @param {Options} options
 * @param {(say: import("../ui/speaker.js").Say, order: Order) => T} make
 */
export function madeFrom(options, make) {
  const say = speakerOf(options);
  try {
    return make(say, readOptions(say, options));
  } catch (error) {
    if (error instanceof OptionError) throw error;
    const { attribute = "questions", fact } = mistakeIn(error);
    throw new OptionError(attribute === "topic" ? "topics" : attribute, say(fact));
  }
}
