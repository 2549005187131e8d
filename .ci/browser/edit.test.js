// Uses the editor as a player would, and compares its figures with the command line's.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import {
  PHONE,
  click,
  edit,
  figures,
  inEditor,
  press,
  says,
  scored,
  settled,
  spot,
} from "./edit-harness.js";
import { antmill, browser, write } from "./harness.js";

/** @import { Page } from "playwright-core" */

after(() => browser.close());

const RULES = "damage = 4\nrange = 2\nhorizon = 3000\n";
write("small.toml", `game = "ants"\nn = 4\nm = 4\ntowers = 3\n${RULES}`);
write("large.toml", `game = "ants"\nn = 8\nm = 8\ntowers = 6\n${RULES}`);
const DROPS = "drops = [[2,1,4],[2,3,3],[2,4,4],[3,1,2],[4,3,4]]\n";
write("pond.toml", `game = "drops"\nrows = 4\ncols = 5\n${DROPS}`);
write("lake.toml", `game = "drops"\nrows = 200\ncols = 200\nstarts = 2\n${DROPS}`);

/**
 * The board must come to hold this layout, with the figures that `score` gives.
 * @param {Page} page
 * @param {string} scenario with any flags
 * @param {string} layout
 */
async function assertBoard(page, scenario, layout) {
  await scored(page, layout);
  write("one.csv", `layout\n"${layout}"\n`);
  const [row] = JSON.parse(antmill(`score ${scenario} one.csv --format json`)).ranking;
  for (const [name, text] of await figures(page)) assert.equal(text, `${row[name]}`, name);
}

/** @returns {{ from: Point | null, to: Point | null, layout: Point[], survival: number }[]} */
function variants(/** @type {string} */ line) {
  return JSON.parse(antmill(`explain ${line} --format json`)).ranking;
}

test("towers are placed, dragged, removed and undone, and a reload loses nothing", () =>
  inEditor("small.toml", async (page) => {
    await click(page, [0, 1]);
    await click(page, [2, 2]);
    await assertBoard(page, "small.toml", "[[0,1],[2,2]]");
    await page.mouse.down();
    await page.mouse.move(...(await spot(page, [3, 1])), { steps: 4 });
    await page.mouse.up();
    await assertBoard(page, "small.toml", "[[0,1],[3,1]]");
    await click(page, [1, 0]);
    await says(page, "#refusal", "would block the path");
    await click(page, [4, 4]);
    await says(page, "#refusal", "is the cake");
    await click(page, [0, 1]);
    await assertBoard(page, "small.toml", "[[3,1]]");
    await page.click("#undo");
    await page.fill("#damage", "9");
    await press(page, "Enter");
    await says(page, "#reproduce", "--damage 9");
    await assertBoard(page, "small.toml --damage 9", "[[0,1],[3,1]]");

    await page.reload();
    await assertBoard(page, "small.toml --damage 9", "[[0,1],[3,1]]");
    await press(page, "Control+z Control+z");
    await assertBoard(page, "small.toml", "[[0,1],[2,2]]");
    await page.click("#redo");
    await assertBoard(page, "small.toml", "[[0,1],[3,1]]");
    assert.equal(await page.inputValue("#damage"), "4");
  }));

test("the address alone gives the board, and a bad one says why", () =>
  inEditor("small.toml", async (page) => {
    const root = page.url().split("#")[0];
    await page.goto(`${root}#layout=[[2,1],[1,2]]&range=3&objective=lifetime`);
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await assertBoard(page, "small.toml --range 3 --objective lifetime", "[[1,2],[2,1]]");
    await page.goto(`${root}#layout=[[9,9]]`);
    await says(page, "#refusal", "off the map");
    await page.goto(`${root}#layout=[[1,`);
    await says(page, "#refusal", "garbled");
    await page.fill("#range", "101");
    await press(page, "Enter");
    await says(page, "#refusal", "from 0 to 100");
    await page.locator("body").evaluate((body) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "(3, 3) (1, 1)");
      body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await assertBoard(page, "small.toml --range 3 --objective lifetime", "[[1,1],[3,3]]");
  }));

test("the heat map and the best change are those of explain", () =>
  inEditor("small.toml [[0,1],[2,2],[3,3]]", async (page) => {
    const rows = variants("small.toml [[0,1],[2,2],[3,3]]");
    await page.mouse.click(...(await spot(page, [2, 2])), { button: "right" });
    await settled(page, "#heat-key");
    const shown = await page
      .locator(".under .spot")
      .evaluateAll((spots) => spots.map(({ dataset }) => `${dataset.point} ${dataset.score}`));
    const moves = rows.filter(({ from, to }) => `${from}` === "2,2" && to);
    const expected = moves.map(({ to, survival }) => `${to} ${survival.toLocaleString("en")}`);
    assert.equal(shown.length, 19);
    assert.deepEqual(shown.sort(), expected.sort());

    await settled(page, "#best");
    await page.click("#make-best");
    await assertBoard(page, "small.toml", JSON.stringify(rows[0].layout));
    assert.equal(await page.locator(".under .spot").count(), 0);
  }));

test("a search shows progress and stops, and the kept layouts download as score's CSV", () =>
  inEditor("large.toml [[4,4]]", async (page) => {
    await page.click("#keep");
    await page.selectOption("#search-time", "3600");
    await page.click("#search-button");
    await page.waitForSelector("#found li");
    const progress = await page.textContent("#search-text");
    await page.locator("#search-text", { hasNotText: progress ?? "" }).waitFor();
    await page.click("text=Stop");
    await settled(page, "#search");
    const best = (await page.getAttribute("#found [data-layout]", "data-layout")) ?? "";
    assert.equal(JSON.parse(best).length, 6);
    await assertBoard(page, "large.toml", best);
    await page.click("#found .beside");
    await page.waitForSelector("#kept-rows li:nth-child(2)");

    await page.reload();
    await settled(page, "#kept");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    write("kept.csv", `layout\n"[[4,4]]"\n"${best}"\n`);
    assert.equal(
      readFileSync(await download.path(), "utf8"),
      antmill("score large.toml kept.csv --format csv"),
    );
  }));

test("the keyboard alone edits, and the replay ends when the game does", () =>
  inEditor("small.toml", async (page) => {
    await page.focus("#keep");
    await press(page, "Tab Enter ArrowDown ArrowRight Space");
    await assertBoard(page, "small.toml", "[[1,1],[2,2]]");
    await press(page, "p ArrowRight");
    await says(page, "#hint", "Move [2,2] to [2,3]");
    await press(page, "Enter");
    await assertBoard(page, "small.toml", "[[1,1],[2,3]]");
    await press(page, "n Delete");
    await assertBoard(page, "small.toml", "[[2,3]]");

    await page.click("#replay-mode");
    await settled(page, "#watch");
    await page.waitForSelector(".board .ant");
    await press(page, "End");
    const survival = await page.textContent("#score-value");
    assert.equal(await page.inputValue("#second"), survival?.replaceAll(",", ""));
    await press(page, "Escape");
    assert.equal(await page.locator(".board .ant").count(), 0);
  }));

test("on a phone a finger places and drags a start, and scrolls the page elsewhere", () =>
  inEditor(
    "pond.toml",
    async (page) => {
      const touch = await page.context().newCDPSession(page);
      /** @type {(from: number[], to: number[]) => Promise<void>} */
      async function swipe([x, y], [endX, endY]) {
        for (let step = 0; step <= 5; step++) {
          const touchPoints = [{ x: x + ((endX - x) * step) / 5, y: y + ((endY - y) * step) / 5 }];
          const type = step === 0 ? "touchStart" : "touchMove";
          await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
        }
        await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      }
      await page.touchscreen.tap(...(await spot(page, [2, 3])));
      await says(page, "#refusal", "holds a waterdrop");
      await page.touchscreen.tap(...(await spot(page, [4, 4])));
      await assertBoard(page, "pond.toml", "[[4,4]]");
      await swipe(await spot(page, [4, 4]), await spot(page, [1, 3]));
      await assertBoard(page, "pond.toml", "[[1,3]]");
      assert.deepEqual(await page.evaluate(() => [scrollY, innerWidth]), [0, 390]);
      await swipe(await spot(page, [4, 5]), await spot(page, [1, 5]));
      await page.waitForFunction(() => scrollY > 0);
      await assertBoard(page, "pond.toml", "[[1,3]]");
    },
    PHONE,
  ));

test("a large board has a heat map, and is edited once zoomed", () =>
  inEditor("lake.toml [[4,4]]", async (page) => {
    await page.click("#where");
    await settled(page, "#heat-key");
    assert.equal(await page.locator(".under image").count(), 1);
    for (let zooms = 0; zooms < 4; zooms++) await page.click("#zoom-in");
    assert.ok((await page.locator(".under .spot").count()) > 100);
    await page.locator("#surface").scrollIntoViewIfNeeded();
    await click(page, [99, 102]);
    await assertBoard(page, "lake.toml", "[[4,4],[99,102]]");
  }));

test("the page says so when the server has gone", async () => {
  const { page, server, close } = await edit("small.toml [[1,1]]");
  try {
    server.kill("SIGINT");
    await once(server, "exit");
    await click(page, [2, 2]);
    await says(page, "#refusal", "not answering");
    assert.ok(page.url().endsWith("#layout=[[1,1]]"));
  } finally {
    await close();
  }
});

test("with no scenario it opens on defence, and states the goal", () =>
  inEditor("--towers 20", async (page) => {
    await page.goto(`${page.url().split("#")[0]}#layout=[[5,2],[6,6],[7,6]]`);
    assert.equal(await page.inputValue("#objective"), "defence");
    await says(page, "#goal", "cake");
    await says(page, "#fate", "Never loses the cake");
  }));
