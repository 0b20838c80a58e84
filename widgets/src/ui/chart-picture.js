import { set, svg } from "./dom.js";

/**
 * Copies of several drawings as one, for `Widget.picture`. Each row is centred.
 * @param {string} label
 * @param {SVGSVGElement[][]} rows Each drawing needs a viewBox.
 */
export function chartPicture(label, rows) {
  const gap = 14;
  const widths = rows.map((row) => row.reduce((sum, { viewBox }) => sum + viewBox.baseVal.width + gap, gap));
  const width = Math.max(...widths);
  const picture = svg("svg", { "aria-label": label });
  let top = gap;
  for (const [i, row] of rows.entries()) {
    let left = gap + (width - widths[i]) / 2;
    for (const drawing of row) {
      const group = svg("g", { class: drawing.classList.value, transform: `translate(${left} ${top})` });
      group.append(...drawing.cloneNode(true).childNodes);
      picture.append(group);
      left += drawing.viewBox.baseVal.width + gap;
    }
    top += gap + Math.max(...row.map(({ viewBox }) => viewBox.baseVal.height));
  }
  return set(picture, { viewBox: `0 0 ${width} ${top}` });
}
