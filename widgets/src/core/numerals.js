// Numbers as a language writes them, to and from the neutral form that attributes hold and core/numbers.js reads.
import { mistakeIn } from "./input-error.js";
import { bareNumber, plain, reading } from "./numbers.js";

/** @typedef {(text: string) => unknown} Reader */

/** Digits with their marks. A comma before a space belongs to the list that they are in. */
const NUMERAL = /[\d.,'’]*\d(?:e[-+]?\d+|[.,]$)?/gi;

/**
 * @param {string} language
 * @param {Intl.NumberFormatOptions} [options]
 */
export const numberFormat = (language, options) =>
  new Intl.NumberFormat(language, { numberingSystem: "latn", ...options });

/** The mark of thousands, and that of decimals.
 * @param {string} language */
const marksOf = (language) => numberFormat(language).format(123456.7).match(/\D/g)?.slice(-2) ?? [];

/** The value that a text gives, or the kind of mistake that it is.
 * @type {(text: string, read: Reader) => string} */
function outcome(text, read) {
  try {
    return JSON.stringify([read(text)], (_, part) => (typeof part === "bigint" ? `${part}` : part));
  } catch (error) {
    return mistakeIn(error).message;
  }
}

/**
 * @param {string} language With its region, if it has one.
 * @param {string} ratios The ways to say "{part} in {whole}", with | between them.
 */
export function numerals(language, ratios) {
  const [group, decimal] = marksOf(language);
  const usual = marksOf(language.split("-")[0]);
  const hasUsualMarks = `${usual}` === `${[group, decimal]}`;
  const percent = numberFormat(language, { style: "percent" }).format(0);
  const forms = ratios.split(/\s*\|\s*/);
  const patterns = forms.map((form) => {
    const source = form.replace(/[$()*+.?[\\^]/g, "\\$&").replaceAll(" ", "\\s*");
    return new RegExp(`^${source.replace(/\{(\w+)\}/g, "(?<$1>\\d.*?)")}$`, "i");
  });

  /** With its two marks swapped, a language of decimal commas has just the doubts that English has.
   * @param {string} text */
  const mirrored = (text) =>
    decimal === ","
      ? text.replace(NUMERAL, (digits) => digits.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")))
      : text;

  /**
   * A neutral text in the language's form: 12.5% or 1 in 100.
   * @param {string} text
   */
  function local(text) {
    if (!/%| in /.test(text)) return mirrored(text);
    return mirrored(text)
      .replace(/(\S+)%/, (_, digits) => percent.replace("0", () => digits))
      .replace(/^(.+) in (.+)$/, (_, part, whole) =>
        forms[0].replace("{part}", part).replace("{whole}", whole),
      );
  }

  /**
   * What a reader typed, in the neutral form and with the same digits.
   * @param {string} typed
   * @param {Reader} [read] What will read it. A text that this finds ambiguous stays so, to get its message.
   */
  function neutral(typed, read) {
    /** @param {string} text */
    const inEnglish = (text) =>
      patterns.reduce((each, pattern) => each.replace(pattern, "$<part> in $<whole>"), text);
    if (language === "en") return inEnglish(typed);
    const text = mirrored(inEnglish(plain(typed))).replace(/^%(.+)|\s+%/, "$1%");
    const tidy = text.replace(NUMERAL, (digits) => bareNumber(digits) ?? digits);
    return read && outcome(tidy, read) !== outcome(text, read) ? text : tidy;
  }

  /**
   * What a field holds, in the neutral form. A bare number gets its sign in a field from ui/percent-field.js.
   * @param {HTMLInputElement} field
   * @param {Reader} [read]
   */
  function held(field, read) {
    const text = neutral(field.value, read);
    return field.dataset.percent !== undefined && bareNumber(text) ? `${plain(text)}%` : text;
  }

  return {
    local,
    neutral,
    held,
    /**
     * Show a neutral text in a field, unless what the field holds was typed for it.
     * @param {HTMLInputElement} field
     * @param {string} text
     * @param {Reader} read
     */
    put(field, text, read, typed = text) {
      if (field.value !== local(text) && held(field, read) !== typed) field.value = local(text);
    },
    /**
     * A text of the language, with the region's marks in the numbers that it spells out.
     * @param {string} text
     */
    regional: (text) =>
      hasUsualMarks
        ? text
        : text.replace(/\d+(?:[.,]\d+)+/g, (digits) =>
            reading(digits, usual[1] === "," ? "," : ".")
              ? digits.replace(/\D/g, (mark) => (mark === usual[1] ? decimal : group))
              : digits,
          ),
  };
}
