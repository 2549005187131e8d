// What a reader does with a report, and sees in it.

import assert from "node:assert/strict";

import { open } from "./harness.js";

/** @import { Page } from "playwright-core" */

/**
 * @param {string} name
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function inReport(name, use, options = {}) {
  const { page, faults } = await open(name, options);
  try {
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/** @param {Page} page */
export async function secondShown(page) {
  return Number(await page.inputValue("#second"));
}

/**
 * @param {Page} page
 * @param {number} second
 */
export async function typeSecond(page, second) {
  await page.fill("#second", `${second}`);
  await page.locator("#second").blur();
}

/**
 * The cells at which the replay draws these shapes, as `row,column`.
 * @param {Page} page
 * @param {string} selector
 */
export async function drawnAt(page, selector) {
  const places = await page.$$eval(`#stage .board ${selector}`, (shapes) =>
    shapes.map((shape) => shape.getAttribute("transform") ?? shape.getAttribute("d")).join(),
  );
  return [...places.matchAll(/(-?\d+) (-?\d+)/g)]
    .map(([, x, y]) => `${+y / 100},${+x / 100}`)
    .sort();
}
