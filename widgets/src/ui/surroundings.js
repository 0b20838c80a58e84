// The dialect that a widget takes from the page around it, where it has no attribute of its own.
import { DIALECT } from "../core/dialect.js";

/** @param {string} name */
const onAncestor = (name) => (name === "lang" ? name : `data-fourfold-${name}`);

/**
 * @param {Element} element
 * @param {string} attribute
 * @returns {string | null | undefined}
 */
function nearestAbove({ parentNode }, attribute) {
  const parent = parentNode instanceof ShadowRoot ? parentNode.host : parentNode;
  if (parent instanceof Element) return parent.getAttribute(attribute) ?? nearestAbove(parent, attribute);
}

/**
 * @param {Element} element
 * @returns {import("../core/dialect.js").Dialect}
 */
export const dialectAround = (element) =>
  Object.fromEntries(
    Object.keys(DIALECT)
      .map((name) => [name, nearestAbove(element, onAncestor(name))])
      .filter(([, text]) => text),
  );

/** One observer serves every widget, and tells them through this. */
const changes = new EventTarget();
const observer = new MutationObserver(() => changes.dispatchEvent(new Event("change")));

/**
 * @param {Node} element
 * @param {() => void} notice Called when its surroundings may have changed.
 * @param {AbortSignal} signal
 */
export function watchSurroundings(element, notice, signal) {
  const root = element.getRootNode();
  // An observer sees nothing inside a shadow root that it was not given.
  observer.observe(root, { subtree: true, attributeFilter: Object.keys(DIALECT).map(onAncestor) });
  if (root instanceof ShadowRoot) return watchSurroundings(root.host, notice, signal);
  changes.addEventListener("change", notice, { signal });
  addEventListener("fourfold-words", notice, { signal });
}
