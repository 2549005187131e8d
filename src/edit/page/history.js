// The work in hand with its undo and redo. The address holds it, and the browser stores the steps.

import { setAddress } from "../../report/html/page/dom.js";
import { same, setup } from "./setup.js";
import { load, save } from "./storage.js";

const MOST_STEPS = 500;
/** Each tab has its own steps, and a new one goes on from the latest on the same map. */
const OF_TAB = `antmill steps ${setup.key}`;
const OF_MAP = `antmill steps on ${setup.map}`;

export class Steps {
  /** @type {UndoStep[]} */
  #steps = [{ layout: setup.layout, tuning: {} }];
  #at = 0;
  /** As it was last written, which a browser that refuses may have left behind the steps. */
  #address = "";

  /**
   * @param {(before: Work) => Promise<void>} onChange
   * @param {(layout: Point[], isKept: boolean) => void} setKept
   */
  constructor(onChange, setKept) {
    this.onChange = onChange;
    this.setKept = setKept;
    const stored = load("sessionStorage", OF_TAB) ?? load("localStorage", OF_MAP);
    if (!stored) return;
    const [steps, at, { launch = 0, key = setup.key, address = "" } = {}] = stored;
    [this.#steps, this.#at, this.#address] = [steps, at, address];
    // What a new command asks for comes first, and Undo leads back.
    const isGiven = !same(setup.layout, setup.scenario.fixed);
    if (launch !== setup.launch && (isGiven || key !== setup.key)) {
      const { size, paint } = this.now.tuning;
      const onItsMap = { layout: this.now.layout, tuning: tidy({ size, paint }) };
      this.#add(setup.layout.length > 0 ? { layout: setup.layout, tuning: {} } : onItsMap);
    }
  }

  /** @returns {Work} */
  get now() {
    const { layout, tuning } = this.#steps[this.#at];
    return { layout, tuning };
  }

  /** Whether the address says something that this page did not write. */
  get hasForeignAddress() {
    return location.hash !== this.#address;
  }

  /** @param {number} steps -1 to undo, and 1 to redo */
  canGo(steps) {
    return this.#steps[this.#at + steps] !== undefined;
  }

  /** @param {number} steps */
  async go(steps) {
    if (!this.canGo(steps)) return;
    const [before, { dropped }] = [this.now, this.#steps[this.#at + Math.max(steps, 0)]];
    if (dropped) this.setKept(dropped, steps < 0);
    this.#at += steps;
    await this.#arrive(before);
  }

  /** @param {Partial<UndoStep>} news */
  async push(news) {
    const before = this.now;
    if (news.dropped) this.setKept(news.dropped, false);
    if (this.#add({ ...before, ...news })) await this.#arrive(before);
  }

  store() {
    const { layout, tuning } = this.now;
    const text = (/** @type {unknown} */ it) => (typeof it === "string" ? it : JSON.stringify(it));
    const pairs = Object.entries({ layout, ...tuning }).map(([key, it]) => `${key}=${text(it)}`);
    setAddress(pairs.join("&"));
    this.#address = location.hash;
    const origin = { launch: setup.launch, key: setup.key, address: this.#address };
    save("sessionStorage", OF_TAB, [this.#steps, this.#at, origin]);
    save("localStorage", OF_MAP, [this.#steps, this.#at, { ...origin, address: "" }]);
  }

  /** @param {UndoStep} step */
  #add(step) {
    if (same(step, this.now)) return false;
    this.#steps = [...this.#steps.slice(0, this.#at + 1), step].slice(-MOST_STEPS);
    this.#at = this.#steps.length - 1;
    return true;
  }

  /** @param {Work} before */
  #arrive(before) {
    this.store();
    return this.onChange(before);
  }
}

/** The work that the address holds, if any. The server has yet to check it. */
export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const layout = given.get("layout");
  if (layout === null) return undefined;
  const value = (/** @type {string} */ key) => JSON.parse(given.get(key) ?? "null") ?? undefined;
  const [damage, range, size, paint] = ["damage", "range", "size", "paint"].map(value);
  const tuning = tidy({
    damage,
    range,
    objective: given.get("objective") ?? undefined,
    size,
    paint,
  });
  /** @type {Point[]} */
  const points = JSON.parse(layout);
  return { layout: points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]), tuning };
}

/** With its keys in one order, and none that is unset. @returns {Tuning} */
export function tidy(/** @type {Tuning} */ { damage, range, objective, size, paint }) {
  return JSON.parse(
    JSON.stringify({
      damage,
      range,
      objective,
      size: size ?? undefined,
      paint: paint?.length ? paint : undefined,
    }),
  );
}
