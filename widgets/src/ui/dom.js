// Builds elements. Strings only ever become text nodes or attribute values, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * Set attributes. `false`, `null` and `undefined` remove one; a function listens, as in `{ onclick }`.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const child of children) if (child) element.append(child);
  return set(element, attributes);
}

/** With autocomplete on, a browser refills these after Back, with no event, and they no longer show the state. */
const FIELDS = ["input", "select", "textarea"];

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export const html = (tag, attributes = {}, ...children) =>
  filled(
    document.createElement(tag),
    FIELDS.includes(tag) ? { autocomplete: "off", ...attributes } : attributes,
    children,
  );

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Set the text of an element that holds only text. Unchanged text costs no layout.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  const node = element.firstChild;
  if (!node && !text) return;
  if (!node || !text) element.textContent = text;
  else if (node.nodeValue !== text) node.nodeValue = text;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Attributes} [attributes]
 */
export const button = (label, onclick, attributes) =>
  html("button", { type: "button", onclick, ...attributes }, label);

/**
 * A control with its label. A control that is named after an attribute edits it: see `Widget`.
 * @param {string} label
 * @param {...Child} controls
 */
export const field = (label, ...controls) =>
  html("label", { class: "field" }, html("span", {}, label), ...controls);

/**
 * @param {Attributes} attributes
 * @param {string[][]} options The value and the label of each.
 */
export const select = (attributes, options) =>
  html("select", attributes, ...options.map(([value, label]) => html("option", { value }, label)));

/**
 * When Safari brings a page back from its cache, it resets each field that has autocomplete off. So as the page is
 * left, what the fields hold becomes what they are reset to.
 * @param {ParentNode} root
 * @param {AbortSignal} [signal]
 */
export function keepFields(root, signal) {
  function keep() {
    for (const input of root.querySelectorAll("input")) {
      [input.defaultValue, input.defaultChecked] = [input.value, input.checked];
    }
  }
  addEventListener("pagehide", keep, { signal });
}

/**
 * Make a double click count once, where the first click puts something else under the pointer.
 * @template {HTMLElement} E
 * @param {E} element
 */
export function withSingleClicks(element) {
  element.addEventListener("click", (click) => click.detail === 2 && click.stopPropagation(), true);
  return element;
}
