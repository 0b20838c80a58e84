// What a page in a frame keeps for as long as the tab is open. The frame's history ends when its host reloads.

/** @param {string} key */
export function kept(key) {
  try {
    return sessionStorage.getItem(`fourfold ${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @type {(key: string, text: string) => void} */
export function keep(key, text) {
  try {
    sessionStorage.setItem(`fourfold ${key}`, text);
  } catch {
    // A sandboxed frame has no storage.
  }
}
