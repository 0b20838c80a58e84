// The matrices under comparison, as they were written or typed.
import { CELLS } from "../../core/counts.js";
import { entryOf } from "../../core/numbers.js";
import { registry } from "../../core/registry.js";

/** @typedef {import("../../core/snapshots.js").Written} Card */

/** @typedef {Record<string, Card>} Examples By the id of their preset. */

/** @type {(names: string[][]) => Examples} */
export const exampleCards = (names) =>
  Object.fromEntries(names.map(([id, name]) => [id, { name, ...registry.presets[id].counts }]));

/** @type {(a: Card, b: Card) => boolean} */
export const haveSameCounts = (a, b) => CELLS.every((cell) => a[cell] === b[cell]);

/**
 * The id of the example that a card is, unchanged.
 * @param {Card} card
 * @param {Examples} examples
 */
export const exampleOf = (card, examples) =>
  Object.keys(examples).find((id) => card.name === examples[id].name && haveSameCounts(card, examples[id]));

/**
 * A card with one field changed. An example keeps its name while half of its counts are left, and so the reader's own
 * table never goes out under it.
 * @param {Card} card
 * @param {keyof Card} field
 * @param {string} text
 * @param {Examples} examples
 * @returns {Card}
 */
export function retyped(card, field, text, examples) {
  if (field === "name") return { ...card, name: text };
  const next = { ...card, [field]: entryOf(text) };
  const example = Object.values(examples).find(({ name }) => name === card.name);
  /** @param {Card} each */
  const isLike = (each) => CELLS.filter((cell) => each[cell] === example?.[cell]).length > 1;
  return isLike(card) && !isLike(next) ? { ...next, name: "" } : next;
}

/**
 * The attributes that give these cards in this order. Examples that come first are kept by their ids.
 * @param {Card[]} cards
 * @param {Examples} examples
 */
export function asAttributes(cards, examples) {
  const ids = cards.map((card) => exampleOf(card, examples));
  const firstOwn = [...ids, undefined].findIndex((id, place) => !id || ids.indexOf(id) < place);
  return {
    presets: ids.slice(0, firstOwn).join(" "),
    snapshots: firstOwn < cards.length ? JSON.stringify(cards.slice(firstOwn)) : null,
  };
}
