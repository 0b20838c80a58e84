import { boundsText } from "../core/intervals.js";
import { html, setText } from "./dom.js";

/**
 * An interval, drawn on a track that spans the metric's range, and written out with its method.
 * @param {import("../core/registry.js").Metric} metric
 */
export function intervalLine({ proportion, range = proportion ? [0, 1] : [-Infinity, Infinity] }) {
  /**
   * An endless range is squeezed onto the track, so that a ratio has 1 in the middle.
   * @param {number} value
   */
  const squeezed = (value) =>
    range.every(Number.isFinite) ? value : Math.sign(value) / (1 + 1 / Math.abs(value));
  const [start, end] = range.map(squeezed);
  const track = html("span", { class: "track" });
  const method = html("span");
  const bounds = html("span", { class: "bounds" });
  const node = html("span", { class: "interval", hidden: true }, track, method, " ", bounds);
  return {
    node,
    /**
     * Without an interval the line is blank, and keeps its height.
     * @param {import("../core/intervals.js").Interval} [interval]
     */
    show(interval, value = 0) {
      setText(method, interval?.method ?? "");
      setText(bounds, interval ? boundsText(interval) : "");
      track.classList.toggle("drawn", !!interval);
      if (!interval) return;
      const [low, high] = interval.bounds;
      for (const [name, at] of Object.entries({ low, high, value })) {
        const share = Math.min(Math.max((squeezed(at) - start) / (end - start), 0), 1);
        track.style.setProperty(`--${name}`, `${100 * share}%`);
      }
    },
  };
}
