import { fact, metricLabel, metricName } from "../core/facts.js";
import { registry } from "../core/registry.js";
import { html, setText } from "../ui/dom.js";
import { trackOf } from "../ui/interval-line.js";
import { mayGlide } from "../ui/motion.js";

/** @typedef {import("./model/findings.js").Reading} Reading */

/** @param {import("../core/facts.js").Text[]} [ends] */
export const rangeText = (ends) => ends && fact("core.bounds", { low: ends[0], high: ends[1] });

/**
 * One group's value of one metric: a dot with its interval, and a band from there to the value that its gap is
 * measured from.
 * @param {import("../ui/speaker.js").Say} say
 * @param {string} id
 */
function lane(say, id) {
  const along = trackOf(registry.metrics[id]);
  const [name, why, range, gapRange] = ["name", "why", "range", "range"].map((look) =>
    html("span", { class: look }),
  );
  const [value, gap] = [html("b", { class: "value" }), html("b")];
  const [band, span, dot] = ["band", "span", "dot"].map((look) => html("i", { class: look }));
  const track = html("span", { class: "track" }, band, span, dot, why);
  const gapCell = html(
    "span",
    { class: "gap" },
    html("span", { class: "unseen" }, say("groups.gap")),
    " ",
    gap,
    " ",
    gapRange,
  );
  const node = html(
    "div",
    { class: "lane" },
    html("span", { class: "plot" }, name, track),
    html("span", { class: "amount" }, value, " ", range),
    gapCell,
  );

  /** @type {(mark: HTMLElement, ends?: number[]) => void} */
  function stretch(mark, ends = [NaN]) {
    const places = ends.map(along);
    const hidden = places.some(Number.isNaN);
    mark.toggleAttribute("hidden", hidden);
    if (hidden) return;
    // The browser has a quick way to read these two, and none for their shorthand.
    mark.style.left = `${Math.min(...places)}%`;
    mark.style.right = `${100 - Math.max(...places)}%`;
  }

  return {
    node,
    /** @param {Reading} reading */
    show(reading) {
      const { texts, base } = reading;
      gapCell.toggleAttribute("hidden", !base);
      setText(name, reading.name);
      setText(value, say.text(texts.value));
      setText(why, say.text(texts.why));
      setText(range, say.text(rangeText(texts.bounds)));
      setText(gap, say.text(texts.gap));
      setText(gapRange, say.text(rangeText(texts.gapBounds)));
      node.classList.toggle("clear", !!reading.isClear);
      stretch(dot, texts.why ? undefined : [reading.value]);
      stretch(span, reading.bounds);
      stretch(band, base && !texts.why ? [reading.value, base.value] : undefined);
    },
  };
}

/**
 * Each metric, with a lane for each group.
 * @param {import("../ui/speaker.js").Say} say
 */
export function ratePanel(say) {
  const list = html("div", { class: "lanes" });
  /** @type {{ node: HTMLElement, lanes: ReturnType<typeof lane>[] }[]} */
  let blocks = [];
  let layout = "";

  /** @type {(ids: string[], size: number) => void} */
  function arrange(ids, size) {
    blocks = ids.map((id, i) => {
      const lanes = Array.from({ length: size }, () => lane(say, id));
      const heading = html(
        "div",
        { class: "heading" },
        html("b", {}, say(metricLabel(id))),
        !i && size > 1 && html("span", { "aria-hidden": true }, say("groups.gap")),
      );
      const attributes = {
        class: "rate",
        role: "group",
        "aria-label": say(metricName(id)),
        "data-metric": id,
      };
      return { lanes, node: html("div", attributes, heading, ...lanes.map(({ node }) => node)) };
    });
    list.classList.toggle("pair", size === 2);
    list.replaceChildren(...blocks.map(({ node }) => node));
  }

  return {
    node: html("div", { class: "rates result" }, list),
    /**
     * @param {[id: string, readings: Reading[]][]} metrics
     * @param {string[]} held The metrics that the thresholds are to make equal.
     */
    show(metrics, held) {
      const [ids, size] = [metrics.map(([id]) => id), metrics[0]?.[1].length];
      if (layout !== `${[ids, size]}`) arrange(ids, size);
      layout = `${[ids, size]}`;
      list.classList.toggle("gliding", mayGlide());
      for (const [i, [id, readings]] of metrics.entries()) {
        blocks[i].node.classList.toggle("held", held.includes(id));
        for (const [place, reading] of readings.entries()) blocks[i].lanes[place].show(reading);
      }
    },
  };
}
