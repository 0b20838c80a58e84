/** Long enough for the values to be painted first, and for a held key to repeat. */
const FIRST_WAIT = 50;

/**
 * Runs slow work a slice at a time, so that input comes first. Each call drops the work of the one before.
 * @returns {(slice?: () => unknown) => void} `slice` is called until it returns something falsy.
 */
export function slicer() {
  let timer = 0;
  return (slice) => {
    clearTimeout(timer);
    const next = () => {
      if (slice?.()) timer = window.setTimeout(next);
    };
    timer = window.setTimeout(next, FIRST_WAIT);
  };
}
