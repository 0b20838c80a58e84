// A file as text, a piece at a time. Workers are out: a strict content security policy blocks those made from a
// blob, and a page on disk cannot start one from an address.
import { fact } from "../core/facts.js";
import { InputError } from "../core/input-error.js";
import { answersOf, Question } from "../core/question.js";

const READ_BYTES = 2 ** 21;
/** Small enough to be parsed between two frames. */
const PIECE_BYTES = 2 ** 17;
const ENCODINGS =
  "utf-8 windows-1252 utf-16le utf-16be windows-1250 windows-1251 macintosh shift_jis gb18030 big5 euc-kr".split(
    " ",
  );

/** @returns {import("../core/question.js").Menu} */
export const encodingMenu = (value = ENCODINGS[0]) => ({
  label: fact("table.menu.encoding"),
  name: "encoding",
  value,
  options: ENCODINGS.map((name) => [name, fact(`table.encoding.${name}`)]),
});

/**
 * The last piece ends in a line break.
 * @param {Blob} file
 */
export async function* textPieces(file, encoding = ENCODINGS[0]) {
  const decoder = new TextDecoder(encoding, { fatal: true });
  /** @param {number} start */
  const bytesAt = async (start) => new Uint8Array(await file.slice(start, start + READ_BYTES).arrayBuffer());
  let next = bytesAt(0);
  for (let start = 0; start < file.size; start += READ_BYTES) {
    const bytes = await next;
    // The browser fetches the next bytes while these are parsed.
    next = bytesAt(start + READ_BYTES);
    // The signatures of .xlsx and .ods, and of .xls.
    if (!start && /^(80,75,3,4|208,207,17,224)$/.test(`${bytes.subarray(0, 4)}`)) {
      throw new InputError("table.workbook");
    }
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const isLast = start + at + PIECE_BYTES >= file.size;
      let text = "\0";
      try {
        text = decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: !isLast });
      } catch {
        // Asked about below.
      }
      if (text.includes("\0")) {
        const others = answersOf(encodingMenu()).filter(([, wish]) => wish.encoding !== encoding);
        throw new Question("table.ask.encoding", { encoding: encoding.toUpperCase() }, others);
      }
      yield { text: isLast ? `${text}\n` : text, isLast, share: (start + at) / file.size };
    }
  }
}
