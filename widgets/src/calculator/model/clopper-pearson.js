// The exact interval for a proportion (Clopper and Pearson, 1934). Its bounds are quantiles of beta distributions.
// Sums and continued fractions slow down as the counts grow. Over the log of the odds, though, every beta density is
// one smooth hump, so under a hundred points give its area, for 1 case or for 10¹⁵.

/** Fine enough for nine digits. */
const STEP = 1 / 12;
/** Takahasi and Mori's double exponential rule: how far out each point lies, in widths of the hump, and its weight. */
const POINTS = Array.from({ length: 7 / STEP + 1 }, (_, i) => {
  const u = i * STEP - 3.5;
  const reach = Math.exp(u - Math.exp(-u));
  return { reach, weight: STEP * reach * (1 + Math.exp(-u)) };
});

/**
 * The odds below which this share of Beta(a, b) lies.
 * @param {number} a
 * @param {number} b
 * @param {number} tail A quarter at most, which puts the answer left of the peak.
 */
function lowOdds(a, b, tail) {
  const width = Math.sqrt(1 / a + 1 / b);
  /** @param {number} x The log of the odds, from the peak. Written thus, huge counts lose no digits that matter. */
  const height = (x) =>
    Math.exp(-a * Math.log1p((b / (a + b)) * Math.expm1(-x)) - b * Math.log1p((a / (a + b)) * Math.expm1(x)));
  /**
   * The area to one side of x.
   * @param {number} x
   * @param {-1 | 1} side
   */
  function area(x, side) {
    let sum = 0;
    for (const { reach, weight } of POINTS) sum += weight * height(x + side * width * reach);
    return sum * width;
  }
  const wanted = tail * (area(0, -1) + area(0, 1));
  let x = 0;
  // Newton's method. The area is convex left of the peak, so no step overshoots.
  // Each step doubles the digits that are right, so one of a ten-millionth leaves none to gain.
  for (let step = 0, move = Infinity; step < 16 && Math.abs(move) > 1e-7 * width; step++) {
    move = (area(x, -1) - wanted) / height(x);
    x -= move;
  }
  return (a / b) * Math.exp(x);
}

/**
 * The bounds for k out of n.
 * @param {number} k
 * @param {number} n
 * @param {number} level In per cent.
 */
export function clopperPearson(k, n, level) {
  const tail = (100 - level) / 200;
  return [
    k ? 1 / (1 + 1 / lowOdds(k, n - k + 1, tail)) : 0,
    k < n ? 1 / (1 + lowOdds(n - k, k + 1, tail)) : 1,
  ];
}
