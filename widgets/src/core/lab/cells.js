// What the text of one cell means: a missing value, a class label or a number.

const MISSING = /^(|n\/?a|nan|nat|null|<na>|#n\/a|#[a-z/0]+[!?]|[-–—.?])$/i;
/** 1,234 and 1.234 are each a decimal in one country and a thousand or so in another. */
const TWO_WAYS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const POINT_FORM = /^[-+]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[-+]?\d+)?$/i;
const COMMA_FORM = /^[-+]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[-+]?\d+)?$/i;

/**
 * Without the full-width forms of East Asian keyboards, and without invisible or outer spaces.
 * @param {string} text
 */
const plain = (text) =>
  text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("\u200b", "")
    .trim();

/** @param {string} text */
export const isMissing = (text) => MISSING.test(text.trim());

/**
 * A label as it is shown: without stray spaces, and 1.0 as 1.
 * @param {string} text
 */
export const tidyLabel = (text) =>
  plain(text)
    .normalize()
    .replace(/\s+/g, " ")
    .replace(/^[-−+]?\d+([.,]0+(e\+00)?)?$/, (whole) => whole.replace(/^\+|[.,].+/g, "").replace("−", "-"));

/**
 * Equal for two spellings of one label or column name.
 * @param {string} text
 */
export const labelKey = (text) => tidyLabel(text).toLowerCase();

/** @param {string} text */
const bare = (text) =>
  plain(text)
    .replace("−", "-")
    .replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))|\s*%$/g, "");

/**
 * A finite number, or NaN.
 * @param {string} text
 * @param {string} mark The column's decimal mark, which settles 1,234 and 1.234.
 */
export function readNumber(text, mark = ".") {
  // Most cells take this way. Number() would also read a blank as 0, and 0x1F as 31.
  const quick = mark === "." ? +text : text.includes(".") ? 0 : +text.replace(",", ".");
  if (quick && Number.isFinite(quick) && text.charCodeAt(1) < 65) return quick;

  const digits = bare(text);
  const isPoint = TWO_WAYS.test(digits) ? mark === "." : POINT_FORM.test(digits);
  if (!digits || !(isPoint || COMMA_FORM.test(digits))) return Number.NaN;
  const pointed = isPoint ? digits.replaceAll(",", "") : digits.replaceAll(".", "").replace(",", ".");
  const value = Number(text.includes("%") ? `${pointed}e-2` : pointed);
  // Adding 0 turns −0 into 0.
  return Number.isFinite(value) ? value + 0 : Number.NaN;
}

/**
 * A column's decimal mark, from the values that can be read only one way.
 * @param {string[]} texts
 * @param {string} separator
 * @returns {{ mark: string, isSettled?: boolean, doubt?: string }} `doubt` is a value that nothing settles.
 */
export function decimalMark(texts, separator) {
  const values = texts.map(bare);
  const hasPoint = values.some((value) => POINT_FORM.test(value) && !COMMA_FORM.test(value));
  const hasComma = values.some((value) => COMMA_FORM.test(value) && !POINT_FORM.test(value));
  if (hasPoint !== hasComma) return { mark: hasPoint ? "." : ",", isSettled: true };
  const mark = separator === ";" ? "," : ".";
  // Beside 850, 1.234 may well be over a thousand. Only commas between cells rule that out.
  const isOpen = hasPoint || (separator !== "," && values.some((value) => /^\d{3}$/.test(value)));
  return { mark, doubt: values.find((value) => TWO_WAYS.test(value) && (isOpen || !value.includes(mark))) };
}
