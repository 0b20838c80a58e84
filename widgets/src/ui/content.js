// The edition's content, in a speaker's language.
import { content, PLAIN_LABELS } from "../core/facts.js";
import { registry } from "../core/registry.js";

/** @typedef {import("./speaker.js").Say} Say */

/** The id and the name of each entry, as a menu takes them.
 * @type {(say: Say, section: "presets" | "samples" | "splits") => string[][]} */
export const namesIn = (say, section) =>
  Object.keys(registry[section]).map((id) => [id, say(content(section, id, "name"))]);

/** The two class names that were given, with the usual one for any that is blank.
 * @type {(say: Say, given?: string[]) => string[]} */
export const labelsOr = (say, given) => PLAIN_LABELS.map((plain, i) => given?.[i].trim() || say(plain));

/** An entry's two class names.
 * @type {(say: Say, section: "presets" | "splits", id: string) => string[]} */
export const labelsIn = (say, section, id) => [0, 1].map((i) => say(content(section, id, "labels", i)));
