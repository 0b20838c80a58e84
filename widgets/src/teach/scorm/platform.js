// A session with a learning platform, through the run-time interface of SCORM 1.2.

/** @typedef {Record<`LMS${"Initialize" | "Finish" | "Commit" | "GetValue" | "SetValue"}`, (...texts: string[]) => unknown>} Api */

/**
 * The platform puts its interface on a window above this one, or above the one that opened this.
 * @param {Window | null} frame
 * @returns {Api | undefined}
 */
function apiFrom(frame) {
  if (!frame) return undefined;
  try {
    if ("API" in frame && frame.API) return /** @type {Api} */ (frame.API);
  } catch {
    // This window is from another origin, but one above it may not be.
  }
  return frame.parent === frame ? undefined : apiFrom(frame.parent);
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, "0"))
    .join(":");
}

/** Starts the session, if there is a platform that will have it. It ends when the page is left. */
export function connect() {
  const api = apiFrom(window) ?? apiFrom(opener) ?? apiFrom(top?.opener);
  if (!api || `${api.LMSInitialize("")}` !== "true") return undefined;
  /** @param {string} name */
  const get = (name) => `${api.LMSGetValue(name) ?? ""}`;
  const isReview = get("cmi.core.lesson_mode") === "review";

  /** @param {Record<string, string | number | undefined>} values */
  const set = (values) =>
    isReview ||
    Object.entries(values)
      .map(([name, value]) => value === undefined || `${api.LMSSetValue(name, `${value}`)}` === "true")
      .every(Boolean);
  const setTime = () => set({ "cmi.core.session_time": timespan(performance.now()) });

  addEventListener("pagehide", () => [setTime(), api.LMSFinish("")], { once: true });
  // A page that the browser kept whole has ended its session, and needs a new one.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return {
    get,
    set,
    isReview,
    /**
     * Store these at once, since a page that is closing may not be allowed to send anything.
     * @param {Parameters<typeof set>[0]} values
     * @returns {boolean} Whether the platform has them.
     */
    store(values) {
      setTime();
      const isSet = set(values);
      return `${api.LMSCommit("")}` === "true" && isSet;
    },
  };
}
