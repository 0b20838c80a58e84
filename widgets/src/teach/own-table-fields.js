// The part of the worksheet form in which a teacher gives a table, class names and a story of their own.
import { CELLS } from "../core/counts.js";
import { cellName, content } from "../core/facts.js";
import { readCount } from "../core/numbers.js";
import { registry } from "../core/registry.js";
import { field, html, select } from "../ui/dom.js";
import { editionSpeaker as say } from "../ui/speaker.js";

/** @param {import("./options.js").Options} kept What the form held before a reload. */
export function ownTableFields(kept) {
  const tables = select({ name: "table" }, [
    ["", say("teach.form.own.noTable")],
    ...Object.keys(registry.tables).map((id) => [id, say(content("tables", id, "setting"))]),
  ]);
  tables.value = kept.table ?? "";
  const counts = CELLS.map((name) =>
    html("input", { name, inputmode: "numeric", value: say.local(`${kept.counts?.[name] ?? ""}`) }),
  );
  const labels = ["positive", "negative"].map((name, i) => html("input", { name, value: kept.labels?.[i] }));
  const story = html("textarea", { name: "story", rows: 3 }, kept.story);
  const controls = [tables, ...counts, ...labels, story];
  return {
    counts,
    node: html(
      "details",
      { open: controls.some(({ value }) => value) },
      html("summary", {}, say("teach.form.own.heading")),
      html("p", { class: "builder-hint" }, say("teach.form.own.hint")),
      html(
        "div",
        { class: "teach-pairs" },
        ...counts.map((input, i) => field(say(cellName(CELLS[i])), input)),
        ...labels.map((input) => field(say(`calculator.nameOf.${input.name}`), input)),
      ),
      field(say("teach.builder.main.story"), story),
      field(say("teach.builder.main.table"), tables),
    ),
    options: () => ({
      table: tables.value,
      counts: Object.fromEntries(
        counts.map(({ name, value }) => [name, say.neutral(value, readCount).trim()]),
      ),
      labels: labels.map(({ value }) => value),
      story: story.value,
    }),
  };
}
