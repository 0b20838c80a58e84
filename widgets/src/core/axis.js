// Where values fall along a chart's axis, and which of them get a tick.

/**
 * @typedef {object} Axis
 * @property {string} [title]
 * @property {number[]} [range] Lowest and highest; by default 0 to 1.
 * @property {boolean} [log]
 * @property {number[]} [ticks] By default round numbers, as many as there is room for.
 * @property {(value: number) => string} [format]
 */

/**
 * A value's place on the axis, from 0 to 1. Values beyond the range stop at its ends.
 * @param {Axis} axis
 * @param {number} value
 */
export function toShare({ range: [low, high] = [0, 1], log }, value) {
  const held = Math.min(high, Math.max(low, value));
  // Halving first keeps the span between the largest floats finite.
  return log ? Math.log(held / low) / Math.log(high / low) : (held / 2 - low / 2) / (high / 2 - low / 2);
}

/**
 * @param {Axis} axis
 * @param {number} share
 */
export function fromShare({ range: [low, high] = [0, 1], log }, share) {
  const held = Math.min(1, Math.max(0, share));
  return log ? low ** (1 - held) * high ** held : low * (1 - held) + high * held;
}

/**
 * Round values that cut the axis into no more than `most` steps.
 * @param {Axis} axis
 * @param {number} most
 */
export function roundTicks({ range = [0, 1], log }, most) {
  const [low, high] = log ? range.map(Math.log10) : range;
  const least = high / most - low / most;
  const power = log ? 0 : Math.floor(Math.log10(least));
  const step = log ? Math.ceil(least) : ([1, 2, 5].find((n) => n * 10 ** power >= least * 0.999) ?? 10);
  const size = step * 10 ** power;
  const first = Math.ceil(low / size - 1e-9);
  return Array.from({ length: Math.floor(high / size + 1e-9) - first + 1 }, (_, i) =>
    Number(log ? `1e${(first + i) * step}` : `${(first + i) * step}e${power}`),
  );
}
