// A plot with two axes. Marks are made once and moved in place; they remember their data, so that the plot can
// lay itself out again at any size with its text the same size. Add chart.css to the widget's styles.
import { fromShare, roundTicks, toShare } from "../core/axis.js";
import { set, setText, svg } from "./dom.js";
import { followDrags } from "./drag.js";

/** @typedef {import("../core/axis.js").Axis} Axis */
/** @typedef {import("./dom.js").Attributes} Attributes */

/** One unit of the drawing is a pixel where the widget's font has this size. */
const FONT_SIZE = 15;
const TICK_ROOM = { x: 48, y: 28 };

/**
 * Every mark takes a class (see chart.css) and returns the function that places it, in data units.
 * @param {object} options
 * @param {import("./speaker.js").Say} options.say
 * @param {string} options.label What the chart shows, for screen readers.
 * @param {Axis} [options.x]
 * @param {Axis} [options.y] Its title stands above the plot, level, where it is easy to read.
 * @param {number} [options.height] Unless a style sheet gives it another.
 * @param {{ left?: number, right?: number, top?: number, bottom?: number }} [options.margin]
 * @param {(x: number, y: number) => void} [options.drag] The reader pressed or dragged at this point.
 */
export function chart({ say, label, x = {}, y = {}, height = 220, margin, drag }) {
  const { left = 38, right = 14, top = 26, bottom = 38 } = margin ?? {};
  let width = 320;
  const frame = svg("g", { class: "axes" });
  const node = svg("svg", { class: "chart", role: "img", "aria-label": label }, frame);
  node.style.setProperty("--height", `${height / FONT_SIZE}em`);
  /** @type {Map<Element, () => void>} */
  const redraws = new Map();

  /** @param {number} value */
  const toX = (value) => Math.round(10 * (left + toShare(x, value) * (width - left - right))) / 10;
  /** @param {number} value */
  const toY = (value) =>
    Math.round(10 * (height - bottom - toShare(y, value) * (height - top - bottom))) / 10;

  function layOut() {
    set(node, { viewBox: `0 0 ${width} ${height}` });
    const [end, floor] = [width - right, height - bottom];
    /**
     * @template T
     * @param {Axis} axis
     * @param {number} most
     * @param {(value: number, text: string) => T[]} draw
     */
    const ticks = (axis, most, draw) =>
      (axis.ticks ?? roundTicks(axis, Math.max(2, most))).flatMap((value) =>
        draw(value, say.local(axis.format?.(value) ?? `${value}`.replace(/^-/, "−"))),
      );
    const longest = Math.max(...ticks(x, 10, (_, text) => [text.length]));
    frame.replaceChildren(
      ...ticks(x, Math.min(10, (end - left) / Math.max(TICK_ROOM.x, 8 * longest)), (value, text) => [
        svg("path", { d: `M${toX(value)} ${top}V${floor}` }),
        svg("text", { x: inside(toX(value), text), y: floor + 16, "text-anchor": "middle" }, text),
      ]),
      ...ticks(y, (floor - top) / TICK_ROOM.y, (value, text) => [
        svg("path", { d: `M${left} ${toY(value)}H${end}` }),
        svg("text", { x: left - 7, y: toY(value) + 4, "text-anchor": "end" }, text),
      ]),
      svg("text", { class: "title", x: (left + end) / 2, y: height - 5, "text-anchor": "middle" }, x.title),
      svg("text", { class: "title", x: 2, y: 13 }, y.title),
    );
    for (const redraw of redraws.values()) redraw();
  }

  /** Where to centre a text so that neither end leaves the drawing.
   * @param {number} centre
   * @param {string} text */
  const inside = (centre, text) => Math.max(3.6 * text.length, Math.min(width - 3.6 * text.length, centre));

  /**
   * A mark of the caller's own: `draw` sets its attributes from the data, using `toX` and `toY`.
   * @template {unknown[]} Data
   * @param {SVGElement} element
   * @param {(...data: Data) => Attributes} draw
   * @returns {(...data: Data) => void}
   */
  function mark(element, draw) {
    node.append(element);
    return (...data) => {
      const redraw = () => set(element, draw(...data));
      redraws.set(element, redraw);
      redraw();
    };
  }

  /** @param {number} across
   * @param {number} up */
  const place = (across, up) =>
    Number.isNaN(across) || Number.isNaN(up)
      ? { display: "none" }
      : { display: null, transform: `translate(${toX(across)} ${toY(up)})` };

  new ResizeObserver(([{ contentRect }]) => {
    const unit = Number.parseFloat(getComputedStyle(node).fontSize) / FONT_SIZE;
    const fitted = [contentRect.width, contentRect.height].map((pixels) => Math.round(pixels / unit));
    if (!(fitted[0] > left + right) || `${fitted}` === `${[width, height]}`) return;
    [width, height] = fitted;
    layOut();
  }).observe(node);
  if (drag) {
    followDrags(node, (point) =>
      drag(
        fromShare(x, (point.x - left) / (width - left - right)),
        fromShare(y, (height - bottom - point.y) / (height - top - bottom)),
      ),
    );
  }
  layOut();

  return {
    node,
    toX,
    toY,
    mark,
    /** The ticks are made again only if more than a `format` has changed.
     * @param {{ x?: Axis, y?: Axis }} axes */
    setAxes(axes) {
      const before = JSON.stringify([x, y]);
      [x, y] = [axes.x ?? x, axes.y ?? y];
      if (JSON.stringify([x, y]) !== before) layOut();
    },
    /** A line through [x, y] points, broken wherever one is NaN. */
    line: (className = "") =>
      mark(svg("path", { class: `series ${className}` }), (/** @type {number[][]} */ points) => {
        let [d, pen] = ["", "M"];
        for (const [across, up] of points) {
          const isGap = Number.isNaN(across) || Number.isNaN(up);
          if (!isGap) d += `${pen}${toX(across)} ${toY(up)}`;
          pen = isGap ? "M" : "L";
        }
        return { d };
      }),
    /** A dot at x, y; hidden when either is NaN. */
    marker: (className = "", r = 5) => mark(svg("circle", { class: `marker ${className}`, r }), place),
    /**
     * Text at x, y; hidden when either is NaN. Centred text is kept inside the drawing.
     * @param {string} [className]
     * @param {Attributes} [attributes] `x` and `y` shift it; `text-anchor` aligns it.
     */
    label(className = "", attributes = {}) {
      const element = svg("text", { class: className, ...attributes });
      const isCentred = attributes["text-anchor"] === "middle";
      return mark(
        element,
        (/** @type {number} */ across, /** @type {number} */ up, /** @type {string} */ text) => {
          setText(element, text);
          const shift = isCentred && { x: inside(toX(across), text) - toX(across) || 0 };
          return { ...place(across, up), ...shift };
        },
      );
    },
  };
}
