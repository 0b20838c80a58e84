// Puts facts into words. A message is a whole sentence with placeholders: see docs/teach/words.md.

import { decimalText, percentText, pointsText } from "../core/display.js";
import { cellName } from "../core/facts.js";
import { mapValues } from "../core/metrics.js";
import { numberFormat, numerals } from "../core/numerals.js";
import { registry } from "../core/registry.js";
import { fieldId, isShare } from "../core/terms.js";
import { languageFor } from "./language.js";
import { piecesOf } from "./pattern.js";

/** @typedef {import("../core/facts.js").Args} Args */
/** @typedef {import("../core/facts.js").Fact} Fact */
/** @typedef {import("../core/facts.js").Text} Text */
/** @typedef {import("../core/dialect.js").Dialect} Dialect */
/** @typedef {ReturnType<typeof speaker>} Say */

/**
 * @param {string} language
 * @param {Record<string, string>} messages
 * @param {Dialect} [dialect]
 * @param {Record<string, string>} [translation] Messages and content that stand before the script's own.
 */
export function speaker(language, messages, dialect = {}, translation = {}) {
  const numbers = numberFormat(language, { maximumSignificantDigits: 21 });
  const plurals = new Intl.PluralRules(language);
  const { terms = "general", layout = "truth-rows" } = dialect;

  /** A text and its forms come from one language.
   * @type {(key: string, form?: string) => string | undefined} */
  const lookUp = (key, form) => (key in translation ? translation : messages)[form ? `${key}/${form}` : key];
  const { local, neutral, held, put, regional } = numerals(language, lookUp("core.number.ratios") ?? "");

  /**
   * A message by its key, or any fact.
   * @param {string | Fact} subject
   * @param {Args} [args]
   * @returns {string}
   */
  function say(subject, args = {}) {
    if (typeof subject !== "string") return text(subject);
    const pattern = lookUp(subject);
    if (pattern === undefined) throw new TypeError(`No message has the key ${subject}`);
    return filled(regional(pattern), args);
  }

  /**
   * @param {string} pattern
   * @param {Args} args
   * @param {boolean} [isLenient] A placeholder that nothing fills stays as it is.
   * @returns {string}
   */
  function filled(pattern, args, isLenient) {
    let result = "";
    for (const piece of piecesOf(pattern)) {
      if (typeof piece === "string") {
        result += piece;
        continue;
      }
      const { name, styles, branches, source } = piece;
      const value = name in args ? args[name] : implied(name);
      if (!value && !(name in args)) {
        if (!isLenient) throw new TypeError(`No ${name} was given for: ${pattern}`);
        result += source;
      } else if (branches) {
        const chosen = branchFor(value, styles[0]) ?? "";
        result += filled(Object.hasOwn(branches, chosen) ? branches[chosen] : branches.other, args);
      } else result += styled(value, styles);
    }
    return result;
  }

  /** @type {(value: Text, style: string) => string | undefined} */
  function branchFor(value, style) {
    if (style === "plural") return plurals.select(Number(value));
    return style === "select" ? idOf(value) : formOf(value, style);
  }

  /**
   * What any message may name: `{recallName}`, `{precisionShort}` and the like, `{terms}` and `{layout}`.
   * @param {string} name
   * @returns {Text}
   */
  function implied(name) {
    const [, metric, isShort] = /^(\w+)(?:Name|(Short))$/.exec(name) ?? [];
    if (metric) return { metric, field: isShort ? "short" : "name" };
    return name === "layout" ? layout : name === "terms" && terms;
  }

  /**
   * Where the registry has a text of the edition's content. Joined by dots, this is its key in a language.
   * @param {Text} value
   */
  function pathOf(value) {
    if (typeof value !== "object") return undefined;
    if ("cell" in value) return ["cells", value.cell, value.isPlural ? "plural" : "name"];
    if (!("metric" in value)) return "path" in value ? value.path : undefined;
    const { metric, field } = value;
    if (field === "short" && registry.abbreviations[terms]?.[metric]) return ["abbreviations", terms, metric];
    const hasTerm = field !== "default" && registry.terms[terms]?.[metric];
    return hasTerm ? ["terms", terms, metric] : ["metrics", metric, "name"];
  }

  /** @type {(value: Text, form?: string) => string | undefined} */
  function formOf(value, form) {
    const path = pathOf(value);
    return path && lookUp(path.join("."), form);
  }

  /** @type {(value: Text) => string} */
  const contentOf = (value) =>
    regional(
      formOf(value) ?? pathOf(value)?.reduce((/** @type {any} */ part, step) => part?.[step], registry) ?? "",
    );

  /**
   * A field's names are written as they stand in a sentence, and the registry's as they start one.
   * @param {import("../core/facts.js").MetricFact} fact
   * @returns {string}
   */
  function metricText(fact, isInSentence = false) {
    const { metric, field, usual } = fact;
    const [words, section] = [contentOf(fact), pathOf(fact)?.[0]];
    if (section === "abbreviations") return words;
    if (field === "label" && registry.abbreviations[terms]?.[metric]) {
      return say("core.abbreviated", {
        name: { metric, field: "name" },
        abbreviation: { metric, field: "short" },
      });
    }
    if (section === "terms")
      return isInSentence ? words : words[0].toLocaleUpperCase(language) + words.slice(1);
    // A message may name a metric that this edition lacks.
    const name = words || metric;
    return isInSentence && !registry.metrics[metric]?.keepsCase ? lowered(name) : text(usual ?? name);
  }

  /**
   * @param {Text} value
   * @param {string[]} styles A form, `lower`, or both. `lower` is a form too, for a name such as "índice de Youden".
   * @returns {string}
   */
  function styled(value, styles) {
    if (!styles.length) return text(value);
    const isLower = styles.includes("lower");
    const fact = typeof value === "object" ? value : [];
    if ("items" in fact) return text({ ...fact, items: fact.items.map((item) => styled(item, styles)) });
    const form = formOf(value, styles[0]);
    if (!isLower || (form && styles[0] === "lower")) return form || text(value);
    if (!("metric" in fact)) return lowered(form || text(value));
    if (!form) return metricText(fact, true);
    const keepsCase = pathOf(fact)?.[0] !== "metrics" || registry.metrics[fact.metric].keepsCase;
    return keepsCase ? form : lowered(form);
  }

  /** @param {string} words */
  const lowered = (words) => words.toLocaleLowerCase(language);

  /** @param {Extract<Fact, { digits: number }>} fact */
  function numberText({ value, digits, isPercent, of = "", isShare: isAShare = isShare(of), gap }) {
    const isPoints = isAShare && dialect.format;
    const written = isPoints
      ? (gap ? pointsText : percentText)(value, Math.max(0, digits - 2))
      : (isPercent ? percentText : decimalText)(value, digits);
    if (!written) return say("core.undefined");
    return isPoints && gap === "named" ? say("core.points", { points: local(written) }) : local(written);
  }

  /** @type {(items: string[], joiner?: string, lastJoiner?: string) => string} */
  const joined = (items, joiner, lastJoiner = joiner) =>
    joiner && items.length
      ? items.reduce((others, last, i) =>
          say(i < items.length - 1 ? joiner : `${lastJoiner}`, { others, last }),
        )
      : items.join("");

  /**
   * @param {Text} value
   * @returns {string}
   */
  function text(value) {
    if (typeof value === "number") return numbers.format(value);
    if (typeof value !== "object") return value || "";
    if (Array.isArray(value)) return joined(value.map(text).filter(Boolean), "core.sentences");
    if ("key" in value) return say(value.key, value.args);
    if ("items" in value) return joined(value.items.map(text), value.joiner, value.lastJoiner);
    if ("numeral" in value) return local(value.numeral);
    if ("value" in value) return numberText(value);
    if ("metric" in value) return metricText(value);
    if ("pattern" in value) return filled(text(value.pattern), value.args, true);
    if ("called" in value)
      return text(registry.terms[terms]?.[value.called[0]] === value.called[1] ? value.yes : value.no);
    return (
      contentOf(value) || ("cell" in value ? say("core.cellPlural", { name: cellName(value.cell) }) : "")
    );
  }

  return Object.assign(say, {
    language,
    dialect,
    text,
    local,
    neutral,
    held,
    put,
    /** @param {Text[][]} rows */
    table: (rows) => rows.map((row) => row.map(text)),
    /**
     * A message with an element, such as a field, in the place of one placeholder.
     * @param {string} key
     * @param {string} name
     * @param {Node} node
     */
    around(key, name, node) {
      const [before, after] = say(key, { [name]: "\0" }).split("\0");
      return after === undefined ? [before, node] : [before, node, after];
    },
  });
}

/**
 * What `select` goes by: a metric's id, a cell's, or the text itself.
 * @param {Text} value
 */
function idOf(value) {
  if (typeof value !== "object") return `${value}`;
  return "metric" in value ? value.metric : "cell" in value ? value.cell : "";
}

/** @type {Record<string, Say>} */
const speakers = {};

/**
 * Dialects that come to the same thing get the same speaker, whose own `dialect` has only what is not the default.
 * @param {Dialect} wanted
 */
export function speakerFor(wanted) {
  const { terms, layout, format } = mapValues(wanted, (text) => text.trim().toLowerCase());
  const { language, tag, words } = languageFor(wanted.lang);
  /** @type {Dialect} */
  const dialect = {
    ...(terms && terms !== "general" && { terms: fieldId(terms) }),
    ...(layout === "truth-columns" && { layout }),
    ...(format === "percent" && { format }),
    ...(language !== registry.language && { lang: language }),
  };
  const key = JSON.stringify([dialect, tag]);
  speakers[key] ??= speaker(language, registry.words, dialect, words);
  return speakers[key];
}

/** The words that this script was built with. */
export const editionSpeaker = speakerFor({});
