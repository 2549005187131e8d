// Compares the report of a whole life with `show --at`.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { antmill, browser } from "./harness.js";
import { drawnAt, inReport, secondShown, typeSecond } from "./reader.js";

/** @import { Page } from "playwright-core" */

after(() => browser.close());

const SHOW = "show --objective lifetime";
const FALLS = `${SHOW} --map 10x7 --damage 10 --range 4 [[0,2],[1,2],[4,7],[5,0],[7,0],[7,7],[8,1],[10,4]]`;
const LIFETIME = 771_247_690_882;
const FOREVER = `${SHOW} --map 5x8 --damage 10000 --range 4 [[3,0]]`;
/** The nest is walled in, and HP passes 64 bits. */
const WALLED = `${SHOW} --map 2x2 --damage 1000000 --range 1 [[0,1],[1,0]]`;

/**
 * Every ant's point, age, level and HP, and every point's pheromone, to the last digit.
 * @param {Page} page
 * @param {string} show
 */
async function assertBoardIsThatOfShow(page, show) {
  const second = await secondShown(page);
  const json = antmill(`${show} --at ${second} --format json`).replace(/"hp":(\d+)/g, '"hp":"$1"');
  /** @type {{ ants: Record<string, unknown>[], pheromone: number[][] }} */
  const { ants, pheromone } = JSON.parse(json).at;
  const points = (/** @type {typeof ants} */ some) => some.map(({ point }) => `${point}`).sort();
  assert.deepEqual(await drawnAt(page, ".ant:not(.dead)"), points(ants));
  assert.deepEqual(await drawnAt(page, ".carrier"), points(ants.filter(({ carries }) => carries)));
  const plain = (/** @type {string} */ text) => text.replace(/,(?=\d{3})/g, "");
  const rows = await page.locator("#state tbody tr:not(.dead)").allInnerTexts();
  assert.deepEqual(
    rows.map((row) => plain(row).split("\t").slice(1, 5)),
    ants.map(({ point, age, level, hp }) => [`[${point}]`, `${age}`, `${level}`, hp]),
    `second ${second}`,
  );
  assert.deepEqual(
    (await page.locator("#stage .scent title").allTextContents()).map(plain),
    pheromone.flatMap((amounts, row) =>
      amounts.flatMap((amount, column) =>
        amount ? [`Pheromone on [${row},${column}]: ${amount}`] : [],
      ),
    ),
    `second ${second}`,
  );
}

/**
 * @param {Page} page
 * @param {string} show
 * @param {number[]} seconds
 */
async function assertShows(page, show, seconds) {
  for (const second of seconds) {
    await typeSecond(page, second);
    assert.equal(await secondShown(page), second);
    await assertBoardIsThatOfShow(page, show);
  }
}

test("a game of 7·10^11 s has the board of `show --at` at far-apart seconds", async (context) => {
  antmill(`${FALLS} --out life.html`);
  await inReport("life.html", async (page) => {
    const opened = await page.evaluate(
      () => performance.getEntriesByType("navigation")[0].duration,
    );
    context.diagnostic(`opened in ${opened.toFixed(0)} ms; ${await page.innerText("#left-out")}`);
    await assertShows(page, FALLS, [1_000, 3e6, 1e9, 123_456_789_012, 654_321_987_654, LIFETIME]);
    assert.deepEqual(await drawnAt(page, ".carrier"), ["0,0"]);

    const lastSeconds = page.locator("#moments button", { hasText: "Last seconds" });
    assert.equal(Number(await lastSeconds.getAttribute("data-second")), LIFETIME - 30);
    await lastSeconds.click();
    await page.waitForSelector("#play[aria-pressed=false]");
    assert.equal(await secondShown(page), LIFETIME);

    // The middle of a log scale is the square root.
    await page.click("#slider");
    assert.ok(Math.abs(Math.log10((await secondShown(page)) / Math.sqrt(LIFETIME))) < 0.2);
    await assertBoardIsThatOfShow(page, FALLS);
  });
  await inReport("life.html#second=2e10", async (page) => {
    assert.equal(await secondShown(page), 2e10);
  });
});

test("a layout that holds for ever has its proof, and every second of its loop", async () => {
  antmill(`${FOREVER} --out forever.html`);
  const { first, period } = JSON.parse(antmill(`${FOREVER} --format json`)).proof;
  await inReport("forever.html", async (page) => {
    const story = (await page.innerText("#story")).replace(/,(?=\d{3})/g, "");
    assert.match(story, new RegExp(`From second ${first} on.* period of ${period} s`));
    assert.equal(story.match(/Orbit of ant/g)?.length, 6);
    await assertShows(page, FOREVER, [first, first + 3 * period + 1, 31_415_926_535, 1e15]);

    // So late, a second's fractions are too fine for one number to hold them.
    await typeSecond(page, 1e15 - 2);
    await page.selectOption("#speed", "1");
    await page.click("#play");
    await page.waitForSelector("#play[aria-pressed=false]");
    assert.equal(await secondShown(page), 1e15);
  });
});

test("HP past 64 bits keeps every digit", async () => {
  antmill(`${WALLED} --at 1e15 --out walled.html`);
  await inReport("walled.html", async (page) => {
    assert.equal(await secondShown(page), 1e15);
    await assertShows(page, WALLED, [999_999_999_999_999, 777_777_777_777_777]);
  });
});

test("a ranking by lifetime has a log chart, and a proof that names no horizon", async () => {
  antmill("search --map 3x4 --towers 3 --damage 10 --range 3 --objective lifetime --out rank.html");
  await inReport("rank.html", async (page) => {
    assert.match(await page.innerText("#facts"), /Proved best\s+yes, with no horizon/);
    const axis = await page.locator(".chart text.row").allTextContents();
    assert.deepEqual(axis.slice(0, 3), ["1", "10", "10²"]);
  });
});
