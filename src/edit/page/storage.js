// The browser's storage. Where that is blocked or full, the page remembers for as long as it is open.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** What the browser would not take. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {Area} area
 * @param {string} key
 */
export function load(area, key) {
  try {
    return JSON.parse(unsaved.get(area + key) ?? window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether the browser took it.
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value
 */
export function save(area, key, value) {
  try {
    window[area].setItem(key, JSON.stringify(value));
    unsaved.delete(area + key);
    return true;
  } catch {
    unsaved.set(area + key, JSON.stringify(value));
    return false;
  }
}
