// Paints maps in the editor, and takes them to the command line.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import {
  PHONE,
  click,
  figures,
  inEditor,
  press,
  says,
  scored,
  settled,
  spot,
} from "./edit-harness.js";
import { antmill, binary, browser, write } from "./harness.js";

/** @import { Page } from "playwright-core" */

after(() => browser.close());

/** @type {(page: Page, from: Point, to: Point) => Promise<void>} */
async function stroke(page, from, to) {
  await page.mouse.move(...(await spot(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, to)));
  await page.mouse.up();
}

/** @type {(page: Page, rows: number, columns: number) => Promise<void>} */
async function resize(page, rows, columns) {
  await page.fill("#rows", `${rows}`);
  await press(page, "Enter");
  await says(page, "#title", `${rows}×`);
  await page.fill("#columns", `${columns}`);
  await press(page, "Enter");
  await says(page, "#title", `${rows}×${columns}`);
}

/** @type {(page: Page, count: number) => Promise<unknown>} */
const hasRocks = (page, count) =>
  page.waitForFunction((it) => document.querySelectorAll("#surface .rock").length === it, count);

/**
 * Searches, and checks the best against the downloaded scenario and against the page's command.
 * Gives the scenario's grid.
 * @param {Page} page
 */
async function searchAndDownload(page) {
  await page.click("#search-button");
  await says(page, "#search-text", "no other is better");
  await settled(page, "#search");
  const layout = `${await page.getAttribute("#found [data-layout]", "data-layout")}`;
  await scored(page, layout);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click("#download-scenario"),
  ]);
  write("painted.toml", readFileSync(await download.path(), "utf8"));
  const [best] = JSON.parse(antmill("search painted.toml --format json")).ranking;
  assert.equal(JSON.stringify(best.layout), layout);
  const script = `antmill() { "$0" "$@" --format json; }\n${await page.textContent("#reproduce")}`;
  const shown = JSON.parse(execFileSync("sh", ["-c", script, binary], { encoding: "utf8" }));
  for (const [name, text] of await figures(page)) {
    assert.deepEqual([`${best[name]}`, `${shown[name]}`], [text, text], name);
  }
  const rows = antmill("show painted.toml --format map").split("\n").slice(1, -2);
  return rows.map((row) => row.replace(/^ *\d+| /g, ""));
}

test("a painted ant map is searched and downloaded, and the command line agrees", () =>
  inEditor("--map 4x4 --towers 2 --horizon 3000", async (page) => {
    await page.click("#paint-mode");
    await resize(page, 4, 6);
    await stroke(page, [0, 2], [3, 2]);
    await hasRocks(page, 4);
    await page.getByLabel("Forbidden").check();
    await stroke(page, [4, 4], [4, 6]);
    await page.getByLabel("Erase").check();
    await click(page, [1, 2]);
    await hasRocks(page, 3);
    await click(page, [0, 0]);
    await says(page, "#refusal", "cannot be painted");
    await page.fill("#rows", "16");
    await press(page, "Enter");
    await says(page, "#refusal", "from 1 to 15");
    assert.equal(await page.inputValue("#rows"), "4");
    await page.reload();
    await hasRocks(page, 3);
    const grid = ["N.R....", ".......", "..R....", "..R....", "....xxC"];
    assert.deepEqual(await searchAndDownload(page), grid);
  }));

test("a board is painted from nothing, with a finger and with keys", () =>
  inEditor(
    "--game drops --starts 2",
    async (page) => {
      await page.click("#paint-mode");
      await resize(page, 60, 5);
      await page.locator("#zoom").waitFor();
      await resize(page, 3, 5);
      await page.locator("#zoom").waitFor({ state: "hidden" });
      await page.locator("#surface").scrollIntoViewIfNeeded();
      await page.touchscreen.tap(...(await spot(page, [1, 4])));
      await says(page, "#reproduce", "[1, 4, 4]");
      await page.getByLabel("3", { exact: true }).check();
      await page.focus("#surface");
      await press(page, "Shift+ArrowUp Shift+ArrowLeft ArrowDown Enter ArrowRight Enter Delete");
      await press(page, "ArrowDown Enter");
      await says(page, "#reproduce", "[3, 2, 3]");
      assert.deepEqual(await searchAndDownload(page), ["...4.", "3....", ".3..."]);
    },
    PHONE,
  ));

test("undo brings back what painting and shrinking took, and no kept layout is lost", () =>
  inEditor("--map 5x5 [[1,1],[4,4]] --horizon 3000", async (page) => {
    await page.click("#keep");
    await page.click("#paint-mode");
    await click(page, [1, 1]);
    await scored(page, "[[4,4]]");
    await says(page, "#unfit", "1 more");
    await resize(page, 3, 3);
    await scored(page, "[]");
    for (let step = 0; step < 3; step++) await page.click("#undo");
    await scored(page, "[[1,1],[4,4]]");
    await hasRocks(page, 0);
    await says(page, "#title", "5×5");
    await page.locator("#kept-rows li").waitFor();
    await page.click("#redo");
    await hasRocks(page, 1);
    await page.click("#replay-mode");
    await settled(page, "#watch");
    await hasRocks(page, 1);
  }));
