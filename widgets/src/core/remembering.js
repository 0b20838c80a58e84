/**
 * The same function, worked out once for each argument. It is for the few that come again at every draw, since it
 * forgets none.
 * @template A, B
 * @param {(argument: A) => B} work
 * @returns {(argument: A) => B}
 */
export function remembering(work) {
  const known = new Map();
  return (argument) => {
    if (!known.has(argument)) known.set(argument, work(argument));
    return known.get(argument);
  };
}
