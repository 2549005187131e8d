// The main path of the editor and of the report in Firefox, whose usual build Playwright cannot drive.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { launch } from "puppeteer-core";

import { PATIENCE_MS, serve } from "./edit-harness.js";
import { antmill, browser as chromium, folder, located } from "./harness.js";

/** @import { Page } from "puppeteer-core" */

const executablePath = located(process.env.FIREFOX ?? "firefox-esr");
const firefox = await launch({ browser: "firefox", executablePath, timeout: PATIENCE_MS });
after(() => Promise.all([firefox.close(), chromium.close()]));

const MAP = "--map 4x4 --towers 2 --damage 4 --range 2 --horizon 3000 --objective survival";

/** @type {(address: string, use: (page: Page) => Promise<void>) => Promise<void>} */
async function inFirefox(address, use) {
  const page = await firefox.newPage();
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewport({ width: 1366, height: 900 });
  await page.goto(address);
  await use(page);
  assert.deepEqual(faults, []);
}

/** Puppeteer's own waits need `eval`, which the pages forbid. @type {(page: Page, part: string, text?: string) => Promise<void>} */
async function says(page, part, text = "") {
  const began = Date.now();
  const read = (/** @type {string} */ selector) => document.querySelector(selector)?.textContent;
  while (!(await page.evaluate(read, part))?.includes(text)) {
    assert.ok(Date.now() - began < PATIENCE_MS, `${part} never says "${text}"`);
    await setTimeout(20);
  }
}

test("in the editor a tower is placed, kept, searched from and replayed, across a reload", async () => {
  const { server, address } = await serve(MAP);
  const [best] = JSON.parse(antmill(`search ${MAP} --format json`)).ranking;
  await inFirefox(address, async (page) => {
    await says(page, "#score[aria-busy=false]");
    await page.click("#where");
    await says(page, "#heat-key[aria-busy=false]");
    await page.click('.spot[data-point="2,2"]');
    await says(page, "#gain", "Better on survival");
    await page.click("#keep");
    await page.click("#search-button");
    await says(page, "#reproduce", JSON.stringify(best.layout));
    await page.reload();
    await says(page, "#score-value", best.survival.toLocaleString("en"));
    await says(page, '#kept-rows [data-layout="[[2,2]]"]');
    await page.click("#replay-mode");
    await says(page, ".board .ant");
  }).finally(() => server.kill());
});

test("in the report a row is found, chosen and played to its theft", async () => {
  const rows = JSON.parse(antmill(`search ${MAP} --format json --out best.html`)).ranking;
  const row = rows.find((/** @type {{ held: boolean }} */ { held }) => !held);
  await inFirefox(pathToFileURL(join(folder, "best.html")).href, async (page) => {
    await page.type("#filter", JSON.stringify(row.layout));
    await says(page, "#matches", "1 of 10");
    await page.click("#entries li:not([hidden]) button");
    await says(page, "#name", `Rank ${row.rank}`);
    await page.click("#moments button:last-child");
    await says(page, `#moments .now[data-second="${row.survival}"]`);
    await says(page, "#stage .carrier");
  });
});
