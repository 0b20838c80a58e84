/**
 * Where a widget gets those that it holds and seldom shows. A self-contained script has them from the start. The
 * site's own pages load them apart, and `load` fails if they did not arrive.
 * @type {{ load?: (kind: string) => Promise<unknown> }}
 */
export const lateWidgets = {};

/**
 * Whether a held widget is there, once any wait for it is over.
 * @param {string} kind
 */
export async function arrives(kind) {
  const [{ status }] = await Promise.allSettled([lateWidgets.load?.(kind)]);
  return status === "fulfilled";
}

export const LATE_IN_LAB = ["groups", "multiclass"];

/**
 * What the quiz can do with a round's result sheet. Each gives what to tell the reader. A self-contained script has
 * them from the start, and the site's own pages have them once `load` has succeeded.
 * @type {Partial<Record<"save" | "print", (say: import("./speaker.js").Say, round: any, name: string) => import("../core/facts.js").Text>>
 *   & { load?: () => Promise<unknown> }}
 */
export const resultSheet = {};
