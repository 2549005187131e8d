// The work in hand with its undo and redo. The address holds it, and the tab holds the steps.

import { same, setup } from "./setup.js";

const MOST_STEPS = 500;
const STORE = `antmill steps ${setup.key}`;

export class Steps {
  /** @type {Work[]} */
  #steps;
  #at = 0;

  /** @param {(before: Work) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    const stored = JSON.parse(sessionStorage.getItem(STORE) ?? "null");
    [this.#steps, this.#at] = stored ?? [[{ layout: setup.layout, tuning: {} }], 0];
  }

  get now() {
    return this.#steps[this.#at];
  }

  /** @param {number} steps -1 to undo, and 1 to redo */
  canGo(steps) {
    return this.#steps[this.#at + steps] !== undefined;
  }

  /** @param {number} steps */
  go(steps) {
    if (this.canGo(steps)) this.#arrive(this.#steps, this.#at + steps);
  }

  /** @param {Partial<Work>} news */
  push(news) {
    const work = { ...this.now, ...news };
    if (same(work, this.now)) return;
    const steps = [...this.#steps.slice(0, this.#at + 1), work].slice(-MOST_STEPS);
    this.#arrive(steps, steps.length - 1);
  }

  writeAddress() {
    const { layout, tuning } = this.now;
    const pairs = Object.entries({ layout: JSON.stringify(layout), ...tuning });
    history.replaceState(null, "", `#${pairs.map((pair) => pair.join("=")).join("&")}`);
  }

  /**
   * @param {Work[]} steps
   * @param {number} at
   */
  #arrive(steps, at) {
    const before = this.now;
    [this.#steps, this.#at] = [steps, at];
    this.onChange(before);
    this.writeAddress();
    sessionStorage.setItem(STORE, JSON.stringify([steps, at]));
  }
}

/** The work that the address holds, if any. The server has yet to check it. */
export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const layout = given.get("layout");
  if (layout === null) return undefined;
  const number = (/** @type {string} */ key) => JSON.parse(given.get(key) ?? "null") ?? undefined;
  const objective = given.get("objective") ?? undefined;
  const tuning = tidy({ damage: number("damage"), range: number("range"), objective });
  /** @type {Point[]} */
  const points = JSON.parse(layout);
  return { layout: points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]), tuning };
}

/** With its keys in one order, and none that is unset. @returns {Tuning} */
export function tidy(/** @type {Tuning} */ { damage, range, objective }) {
  return JSON.parse(JSON.stringify({ damage, range, objective }));
}
