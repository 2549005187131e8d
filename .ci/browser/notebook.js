// Checks the page of python/examples/tour.ipynb after a run. Its file is the argument.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { browser, open, write } from "./harness.js";

write("tour.html", `<!doctype html><meta charset="utf-8">${readFileSync(process.argv[2], "utf8")}`);
const { page, faults } = await open("tour.html");
assert.equal(await page.locator("div > svg[role=img] use[href='#tower']:visible").count(), 6);

const replay = page.frameLocator("iframe");
await replay.locator("#stage .board .rock").nth(2).waitFor();
assert.equal(await replay.locator("#stage .board use[href='#tower']:visible").count(), 3);
const before = await replay.locator("#second").inputValue();
await replay.locator("#play").click();
const hasMoved = (/** @type {string} */ old) =>
  /** @type {HTMLInputElement} */ (document.getElementById("second")).value !== old;
await page.frames()[1].waitForFunction(hasMoved, before);
await replay.locator("#stage .board use[href='#ant']").first().waitFor();
assert.deepEqual(faults, []);
await browser.close();
