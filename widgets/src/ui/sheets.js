/** A style sheet belongs to one document, where all widgets share it.
 * @type {WeakMap<Document, Record<string, CSSStyleSheet>>} */
const sheets = new WeakMap();

/**
 * Style a shadow root with no style element, which a strict content security policy would block.
 * @param {ShadowRoot} root
 * @param {string[]} styles
 */
export function adoptStyles(root, styles) {
  const { ownerDocument } = root;
  const made = sheets.get(ownerDocument) ?? {};
  sheets.set(ownerDocument, made);
  root.adoptedStyleSheets = styles.map((css) => {
    if (!made[css]) {
      made[css] = new (ownerDocument.defaultView ?? window).CSSStyleSheet();
      made[css].replaceSync(css);
    }
    return made[css];
  });
}
