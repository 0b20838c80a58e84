// Opens the columns that `fourfold.lab` has written inside a lab. Only such outputs carry this script.
// Python has checked them, so nothing is left to propose. The reader sees a code in place of each label, which
// it cannot take for a missing value, a total or another spelling of a second label.
import { meaningName, roleWish } from "./model/roles.js";

/**
 * @typedef {object} Given
 * @property {string} name
 * @property {"truth" | "predicted" | "score" | "group"} role
 * @property {number[]} values Numbers, or places in `labels`.
 * @property {string[]} [labels]
 * @property {number | null} [of] The class that a score is the probability of.
 */

/** @param {number} place */
const code = (place) => `c${place}`;

/** @param {Given[]} columns */
function tableOf(columns) {
  const lines = columns[0].values.map(
    (_, row) => `${columns.map(({ labels, values }) => (labels ? code(values[row]) : values[row]))}`,
  );
  return new Blob([`${columns.map((_, place) => `h${place}`)}\n`, lines.join("\n")]);
}

/**
 * Put the names and labels in the place of their codes.
 * @param {Omit<Given, "values">[]} columns
 * @returns {(table: import("../table/table.js").Table, outline: import("../table/table.js").Outline) => void}
 */
const decoder = (columns) => (table, outline) => {
  /** @type {(place: number, cell: string) => string} */
  const text = (place, cell) => columns[place].labels?.[Number(cell.slice(1))] ?? cell;
  for (const column of table.columns) {
    column.name = column.title = columns[column.place].name;
    for (const [key, label] of column.labels) label.text = text(column.place, key);
  }
  // There is no file whose encoding or separator could be another.
  outline.menus = [];
  for (const [i, row] of outline.rows.entries())
    row.cells = row.cells.map((cell, place) => (i ? text(place, cell) : columns[place].name));
};

/** @param {{ columns: Given[], positive: number | null }} given */
function wishesFor({ columns, positive }) {
  /** @type {import("../core/question.js").Wishes} */
  const wishes = {
    separator: ",",
    header: 1,
    mark: ".",
    totals: "keep",
    positive: positive === null ? null : code(positive),
    decode: decoder(columns.map(({ values, ...rest }) => rest)),
  };
  for (const [place, { name, role, labels = [], of }] of columns.entries()) {
    const column = /** @type {import("../table/column.js").Column} */ ({ place });
    const own = role === "group" ? "unused" : typeof of === "number" ? `of ${code(of)}` : role;
    Object.assign(wishes, roleWish(column, own), { [`code ${place}`]: "keep" });
    if (role === "group") wishes.group = name;
    else for (const label of labels.keys()) wishes[meaningName(column, code(label))] = "own";
  }
  return wishes;
}

/** @param {Element} holder */
async function open(holder) {
  const lab = /** @type {import("../ui/widget.js").Widget<import("./view.js").LabView>} */ (
    holder.parentNode
  );
  const given = JSON.parse(holder.textContent);
  holder.remove();
  await customElements.whenDefined(lab.localName);
  lab.flush();
  await lab.view.load(tableOf(given.columns), wishesFor(given));
  // Undo must not empty the lab.
  lab.history.forget();
}

for (const holder of document.querySelectorAll("fourfold-lab > script[data-cases]")) open(holder);
