// A reading as the menus that change it.
import { fact } from "../../core/facts.js";
import { fractionsMenu } from "./cases.js";
import { unclearMenu } from "./meanings.js";
import { columnsAs, meaningName, ROLES } from "./roles.js";

/** @typedef {import("../../core/question.js").Menu} Menu */
/** @typedef {import("./reading.js").Reading} Reading */

const FOR_LABELS = ["unused", "truth", "predicted", "filter"];

/**
 * Nothing until the classes are known.
 * @param {Reading} reading
 * @returns {Menu | undefined}
 */
export function positiveMenu({ meanings: { classes, positive } }) {
  /** @type {Menu["options"]} */
  const all = classes.size > 2 ? [[null, fact("lab.keepAll")]] : [];
  return classes.size
    ? { label: fact("lab.positiveClass"), name: "positive", value: positive, options: [...all, ...classes] }
    : undefined;
}

/**
 * @param {Reading} reading
 * @returns {Menu}
 */
export function splitMenu({ table, roles, analysis }) {
  const columns = (table?.columns ?? []).filter((column) => roles.get(column) !== "truth");
  /** @type {Menu["options"]} */
  // Columns of text come first, as the likeliest to be wanted.
  const options = columns
    .toSorted((a, b) => Number(a.isNumeric) - Number(b.isNumeric))
    .map(({ title }) => [title, title]);
  return {
    label: fact("lab.split.menu"),
    name: "group",
    value: analysis?.split?.column ?? null,
    options: [[null, fact("lab.split.none")], ...options],
  };
}

/** @param {Reading} reading */
export function readingMenus({ outline, table, roles, meanings, wishes, truthSide }) {
  if (truthSide) return outline;
  const [truth] = columnsAs(roles, "truth");
  const columns = table?.columns ?? [];
  const numeric = [...roles].find(([column, role]) => column.isNumeric && !FOR_LABELS.includes(role))?.[0];
  const meant = [...meanings.labels.values()].flatMap((known) => [...known.values()]);
  /** @type {(Menu | false | undefined)[]} */
  const more = [
    table && {
      label: fact("lab.mark.menu"),
      name: "mark",
      value: numeric?.doubt ? undefined : (wishes.mark ?? numeric?.mark ?? "."),
      options: [
        [".", fact("lab.mark.point")],
        [",", fact("lab.mark.comma")],
      ],
    },
    meant.includes("unclear") && unclearMenu(wishes),
    columnsAs(roles, "count")[0]?.facts.hasFractions && fractionsMenu(wishes),
  ];

  /** @type {Menu["options"]} */
  const shares = (truth?.keys() ?? []).map((key) => [
    `of ${key}`,
    fact("lab.shareOf", { label: truth.labels.get(key)?.text }),
  ]);
  /** @type {(names: string[]) => Menu["options"]} */
  const roleOptions = (names) => names.map((role) => [role, fact(`lab.role.${role}`)]);
  const sides =
    meanings.positive === null ? ["own", "positive", "out"] : ["positive", "negative", "own", "out"];

  /** @type {(column: import("../../table/column.js").Column) => Menu["options"]} */
  function meaningOptions(column) {
    if (roles.get(column) === "filter")
      return [
        ["own", fact("lab.meaning.kept")],
        ["out", fact("lab.meaning.out")],
      ];
    const offered =
      column === truth ? sides : meanings.positive === null ? ["own", "out"] : [...sides, "unclear"];
    return offered.map((meaning) => [meaning, fact(`lab.meaning.${meaning}`)]);
  }

  return {
    ...outline,
    menus: [...outline.menus, ...more.filter((menu) => !!menu)],
    roles: columns.map((column) => ({
      label: fact("lab.roleOf", { column: column.title }),
      name: `role ${column.place}`,
      value: roles.get(column) ?? "unused",
      options: column.isNumeric ? [...roleOptions(ROLES), ...shares] : roleOptions(FOR_LABELS),
    })),
    groups: [...meanings.labels].map(([column, known]) => ({
      title: fact("lab.labelsOf", { column: column.title }),
      menus: [...known].map(([key, value]) => ({
        label: fact("lab.label", {
          label: column.labels.get(key)?.text || fact("lab.blank"),
          count: column.labels.get(key)?.rows,
        }),
        name: meaningName(column, key),
        value,
        options: meaningOptions(column),
      })),
    })),
  };
}
