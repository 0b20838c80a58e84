/**
 * Float arithmetic for the compiled formulas: for curves and sampling, where speed matters more than the
 * last digit.
 * @type {import("./registry.js").Arithmetic<number>}
 */
export const floats = {
  number: (value) => value,
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  pow: (a, b) => (Number.isNaN(a) ? a : a ** b),
  neg: (a) => -a,
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
  sqrt: Math.sqrt,
  settle: (a) => a,
};
