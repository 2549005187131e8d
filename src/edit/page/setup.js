// The scenario that the server was started with, and small helpers that every part uses.

import { byId } from "../../report/html/page/dom.js";
import { fieldOf } from "../../report/html/page/field.js";

/** @type {Setup} */
export const setup = JSON.parse(byId("setup").textContent);
/** It changes as the map is painted. */
export const field = fieldOf(setup.scenario);
export const piece = field.game === "ants" ? "tower" : "start";
/** How many points the scenario allows, if it says. */
export const count = setup.count ?? undefined;

/**
 * Whether two points, layouts or other plain values are equal.
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Each once, at its first place. @param {Point[][]} layouts */
export function distinct(layouts) {
  return [...new Map(layouts.map((layout) => [JSON.stringify(layout), layout])).values()];
}

/** `better on kills by 3: 12 against 9` @param {Margin} margin */
export function verdict({ better, words }) {
  return `${better ? "better" : "worse"} ${words}`;
}

/** @param {Change} change */
export function inWords({ from, to }) {
  if (from && to) return `Move [${from}] to [${to}]`;
  return from ? `Remove [${from}]` : `Add [${to}]`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With a capital, and one full stop. */
export function sentence(/** @type {string} */ text) {
  return capitalised(text).replace(/\.?$/, ".");
}

/**
 * @param {string} id of a `progress`
 * @param {number} [share] none hides it
 */
export function showProgress(id, share) {
  byId(id).classList.toggle("idle", share === undefined);
  byId(id).setAttribute("value", `${share ?? 0}`);
}

/** Says beside the board why something was refused, or with no error takes that back. */
export function complain(/** @type {unknown} */ error = "") {
  const text = error instanceof Error ? error.message : `${error}`;
  byId("refusal").textContent = text && sentence(text);
}
