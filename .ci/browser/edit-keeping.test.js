// The editor loses no work: not to a slip, a reload, a restart or a browser that refuses.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { PATIENCE_MS, click, inEditor, says, scored, serve, settled } from "./edit-harness.js";
import { browser } from "./harness.js";

/** @import { Page } from "playwright-core" */

after(() => browser.close());

const MAP = "--map 4x4 --towers 3 --damage 4 --range 2 --horizon 3000 --objective survival";

/** @type {(page: Page, list: string, count: number) => Promise<unknown>} */
const hasRows = (page, list, count) =>
  page.waitForFunction(
    ([id, rows]) => document.querySelectorAll(`#${id} li`).length === rows,
    /** @type {const} */ ([list, count]),
  );

/** Places each tower in turn, and keeps each board. @type {(page: Page, points: Point[]) => Promise<void>} */
async function keepEach(page, points) {
  for (const [index, point] of points.entries()) {
    await click(page, point);
    await page.click("#keep");
    await hasRows(page, "kept-rows", index + 1);
  }
}

/**
 * Runs one command after another in one tab.
 * @param {[line: string, use: (page: Page) => Promise<unknown>][]} launches
 */
async function acrossRestarts(launches) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  for (const [line, use] of launches) {
    const { server, address } = await serve(line);
    try {
      await page.goto(address);
      await settled(page, "#score");
      await use(page);
    } finally {
      server.kill();
      await once(server, "exit");
    }
  }
  await page.close();
}

test("a double click drops one kept layout, the focus stays, and Undo restores it", () =>
  inEditor(MAP, async (page) => {
    await keepEach(page, [
      [1, 1],
      [2, 2],
      [3, 3],
    ]);
    await page.hover("#kept-rows .beside");
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await hasRows(page, "kept-rows", 2);
    }
    assert.equal(await page.locator("#kept-rows :focus").count(), 1);
    await page.click("#undo");
    await hasRows(page, "kept-rows", 3);
    await scored(page, "[[1,1],[2,2],[3,3]]");
  }));

test("the board and the kept layouts outlive a restart with other flags, and a given layout comes first", () =>
  acrossRestarts([
    [
      MAP,
      (page) =>
        keepEach(page, [
          [1, 1],
          [2, 2],
        ]),
    ],
    [
      `${MAP} --damage 9`,
      (page) => Promise.all([hasRows(page, "kept-rows", 2), scored(page, "[[1,1],[2,2]]")]),
    ],
    [
      `${MAP} --damage 9 [[3,3]]`,
      async (page) => {
        await scored(page, "[[3,3]]");
        await page.click("#undo");
        await scored(page, "[[1,1],[2,2]]");
      },
    ],
  ]));

test("a layout that is given shows in a tab that has had another on the same port", () =>
  acrossRestarts([
    [`${MAP} --port 26899`, (page) => keepEach(page, [[1, 1]])],
    [`${MAP} --port 26899 [[3,3]]`, (page) => scored(page, "[[3,3]]")],
  ]));

test("what commit 49680b5 stored opens", () =>
  inEditor("--towers 20", async (page) => {
    await page.evaluate(() => {
      localStorage.setItem("antmill kept 4205014074", "[[[1,1]],[[5,2],[6,6],[7,6]]]");
      const steps = '[[{"layout":[],"tuning":{}},{"layout":[[2,2]],"tuning":{"damage":9}}],1]';
      sessionStorage.setItem("antmill steps 4205014074", steps);
      history.replaceState(null, "", "#layout=[[2,2]]&damage=9");
    });
    await page.reload();
    await Promise.all([hasRows(page, "kept-rows", 2), scored(page, "[[2,2]]")]);
    assert.equal(await page.inputValue("#damage"), "9");
  }));

test("a search's rows outlive a reload and another objective", () =>
  inEditor(`${MAP} [[1,1]]`, async (page) => {
    await page.click("#search-button");
    await says(page, "#search-text", "with 2 towers added");
    await settled(page, "#search");
    await page.reload();
    await hasRows(page, "found", 10);
    await page.selectOption("#objective", "kills");
    await says(page, "#found li:last-child", "kills, ");
    await hasRows(page, "found", 10);
  }));

test("a search leaves a better board alone", () =>
  inEditor("--map 8x8 --towers 20 --horizon 999 [[5,2],[6,6],[7,6]]", async (page) => {
    await page.selectOption("#search-time", "3");
    await page.click("#search-button");
    await says(page, "#search-text", "None beats the board");
    await scored(page, "[[5,2],[6,6],[7,6]]");
  }));

test("with site data blocked the editor works, and says that it stores nothing", () =>
  inEditor(MAP, async (page) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, { get });
    });
    await page.reload();
    await settled(page, "#score");
    await keepEach(page, [[1, 1]]);
    assert.ok(await page.isVisible("#unsaved"));
  }));

test("an address that cannot be rewritten loses no edit", () =>
  inEditor(`${MAP} [[3,3]]`, async (page) => {
    await page.evaluate(() => {
      history.replaceState = () => {
        throw new DOMException("too often", "SecurityError");
      };
    });
    await click(page, [1, 1]);
    await scored(page, "[[1,1],[3,3]]");
    await page.reload();
    await scored(page, "[[1,1],[3,3]]");
  }));

test("the download names its settings, and works once the server has gone", async () => {
  const [{ server, address }, page] = [await serve(MAP), await browser.newPage()];
  const download = async () =>
    (await Promise.all([page.waitForEvent("download"), page.click("#download")]))[0];
  try {
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(address);
    await settled(page, "#score");
    await keepEach(page, [[1, 1]]);
    const name = (await download()).suggestedFilename();
    assert.equal(name, "layouts-4x4-damage-4-range-2-horizon-3000-survival.csv");
  } finally {
    server.kill();
  }
  await once(server, "exit");
  await page.click("#keep");
  await says(page, "#refusal", "not answering");
  assert.match(readFileSync(await (await download()).path(), "utf8"), /"\[\[1,1\]\]"/);
});

test("Stop works while other requests hold all the browser's connections", () =>
  inEditor("--map 8x8 --towers 6 --horizon 500", async (page) => {
    await page.selectOption("#search-time", "3600");
    await page.click("#search-button");
    await page.waitForSelector("#found li");
    await page.evaluate(() => {
      const search = (/** @type {number} */ tab) => {
        const body = JSON.stringify({ task: "search", tab, seconds: 3600, seed: 1 });
        return fetch("ask", { method: "POST", body }).then((answer) => void answer.text());
      };
      return Promise.all([1, 2, 3, 4, 5].map(search));
    });
    await page.click("text=Stop");
    await settled(page, "#search");
    assert.ok((await page.locator("#found li").count()) > 0);
  }));
