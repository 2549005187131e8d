// Uses the report as a reader would, and compares what it draws with `judge --trace`.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { antmill, browser, write } from "./harness.js";
import { drawnAt, inReport, secondShown, typeSecond } from "./reader.js";

/** @import { Page } from "playwright-core" */

after(() => browser.close());

write("ants.toml", 'game = "ants"\nn = 3\nm = 4\ntowers = 3\ndamage = 1\nrange = 3\n');
write(
  "drops.toml",
  'game = "drops"\nrows = 4\ncols = 4\ndrops = [[2,1,4],[2,3,3],[2,4,4],[3,1,2],[4,3,4]]\n',
);
/** The cake is walled in, so the game reaches the horizon. */
const MILL = "show --map 4x4 --damage 1 --range 2 [[3,4],[4,3]]";
/** Its ants die too soon to mill, so its replay has wide gaps. */
const RESTLESS = "show --map 4x4 --damage 1000000 --range 6 [[3,4],[4,3]]";

/**
 * The `key=value` fields of the lines of one kind, in the trace of the second that the page shows.
 * @param {Page} page
 * @param {string} game
 * @param {string} show the command that shows the selected layout
 */
async function traceOf(page, game, show) {
  const input = antmill(`${show} --format judge`);
  const flags = game === "ants" ? " --pheromone" : "";
  const trace = antmill(`judge ${game} --trace ${await secondShown(page)}${flags}`, { input });
  /** @type {(kind: string) => Record<string, string>[]} */
  return (kind) =>
    trace
      .split("\n")
      .filter((line) => line.includes(` ${kind} `))
      .map((line) => Object.fromEntries(line.split(" ").map((word) => word.split("="))));
}

/** @param {Record<string, string>[]} lines */
function cells(lines) {
  return lines.map(({ x, y }) => `${x},${y}`).sort();
}

/**
 * @param {Page} page
 * @param {string} show
 */
async function assertAntsMatchTrace(page, show) {
  const lines = await traceOf(page, "ants", show);
  const ants = lines("ant");
  assert.deepEqual(await drawnAt(page, ".ant:not(.dead)"), cells(ants));
  assert.deepEqual(await drawnAt(page, ".carrier"), cells(ants.filter(({ cake }) => cake === "1")));
  assert.deepEqual(await drawnAt(page, ".scent"), cells(lines("pheromone")));
  const rows = await page.locator("#state tbody tr:not(.dead)").allInnerTexts();
  assert.deepEqual(
    rows.map((row) => row.replaceAll(",", "").split("\t").slice(1, 5)),
    ants.map(({ x, y, age, level, hp }) => [`[${x}${y}]`, age, level, hp]),
  );
  return ants.length;
}

/**
 * @param {Page} page
 * @param {string} show
 */
async function assertDropsMatchTrace(page, show) {
  const lines = await traceOf(page, "drops", show);
  assert.deepEqual(await drawnAt(page, ".flying"), cells(lines("drop")));
  assert.deepEqual(
    await drawnAt(page, ".cracked"),
    cells(lines("waterdrop").filter(({ cracked }) => cracked)),
  );
  for (const wanted of ["1", "2", "3", "4"]) {
    assert.deepEqual(
      await drawnAt(page, `.water.size-${wanted}`),
      cells(lines("waterdrop").filter(({ size }) => size === wanted)),
    );
  }
  return lines("drop").length;
}

test("an ants replay shows the trace as a reader selects, steps and scrubs", async () => {
  antmill("search ants.toml --out ants.csv --out ants.html");
  await inReport("ants.html", async (page) => {
    const show = "show ants.toml --from ants.csv --rank 3";
    assert.equal(await page.locator("#entries .picture").count(), 10);
    await page.click("#entries li:nth-child(3) button");
    /** @type {Point[]} */
    const layout = JSON.parse(antmill(`${show} --format json`)).layout;
    assert.deepEqual(await drawnAt(page, ".tower"), layout.map(String).sort());

    await page.keyboard.press("Home");
    let seen = 0;
    for (let second = 1; second <= 12; second++) {
      await (second % 2 ? page.click("#forward") : page.keyboard.press("ArrowRight"));
      assert.equal(await secondShown(page), second);
      seen += await assertAntsMatchTrace(page, show);
    }
    assert.ok(seen > 0);
    await page.click("#slider");
    assert.ok((await secondShown(page)) > 12);
    await assertAntsMatchTrace(page, show);
    for (const moment of await page.locator("#moments button").all()) {
      await moment.click();
      await typeSecond(page, Number(await moment.getAttribute("data-second")));
      await assertAntsMatchTrace(page, show);
    }
    assert.deepEqual(await drawnAt(page, ".carrier"), ["0,0"]);
    assert.ok((await page.locator("#game-heat .spot").count()) > 0);
    assert.ok((await page.locator("#favourites .spot").count()) >= 3);
    assert.match(await page.innerText("#command"), /^antmill search --map 3x4/);
  });
});

test("a beam runs from a tower to the ant that it hits", async () => {
  antmill("show --map 3x5 --damage 1 --range 2 [[2,2]] --at 2 --out beam.html");
  await inReport("beam.html", async (page) => {
    assert.deepEqual(await drawnAt(page, ".beam:not(.glow)"), ["0,2", "2,2"]);
    assert.equal(await page.innerText("#state tbody tr:first-child td:last-child"), "−1");
  });
});

test("a drops replay shows the trace as a reader selects, steps and scrubs", async () => {
  antmill("search drops.toml --out drops.csv --out drops.html");
  await inReport("drops.html", async (page) => {
    const show = "show drops.toml --from drops.csv --rank 2";
    await page.click("#entries li:nth-child(2) button");
    await page.keyboard.press("Home");
    assert.equal(await assertDropsMatchTrace(page, show), 4);
    for (let second = 1; second <= 4; second++) {
      await page.click("#forward");
      assert.equal(await secondShown(page), second);
      await assertDropsMatchTrace(page, show);
    }
    await page.fill("#slider", "2");
    assert.equal(await secondShown(page), 2);
    await assertDropsMatchTrace(page, show);
    await page.keyboard.press("End");
    assert.equal(await assertDropsMatchTrace(page, show), 0);
  });
});

test(
  "playing moves on, pausing stops on a whole second, and the end stops it",
  { timeout: 120_000 },
  async () => {
    antmill(`${MILL} --out mill.html`);
    await inReport("mill.html", async (page) => {
      await page.keyboard.press("Home");
      await page.click("#play");
      while ((await secondShown(page)) < 3) await page.waitForTimeout(50);
      await page.keyboard.press("Space");
      assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
      await assertAntsMatchTrace(page, MILL);
      await typeSecond(page, 199_000);
      await page.selectOption("#speed", "10000");
      await page.click("#play");
      await page.waitForSelector("#play[aria-pressed=false]");
      assert.equal(await secondShown(page), 200_000);
      await assertAntsMatchTrace(page, MILL);
    });
  },
);

test("the page's own command records a second that a long replay left out", async () => {
  antmill(`${RESTLESS} --out long.html`);
  let offered = 0;
  await inReport("long.html", async (page) => {
    offered = Number((await page.innerText("#record")).match(/--at (\d+)/)?.[1]) + 1;
    await typeSecond(page, offered);
    assert.match(await page.innerText("#left-out"), /was not recorded/);
    antmill((await page.innerText("#record")).replace("antmill ", "").replaceAll('"', ""));
  });
  await inReport("replay.html", async (page) => {
    assert.equal(await secondShown(page), offered);
    await assertAntsMatchTrace(page, RESTLESS);
  });
  antmill(`${RESTLESS} --record 7e4..70100 --out stretch.html`);
  await inReport("stretch.html", async (page) => {
    await typeSecond(page, 70_100);
    assert.equal(await secondShown(page), 70_100);
    await assertAntsMatchTrace(page, RESTLESS);
  });
});

test("markup in a plan's name, a header or a cell appears as that text", async () => {
  const markup = "</script><img src=x onerror=alert(1)>";
  write("plans.csv", `name,layout,<!--<script>\n${markup},"[[1,1]]",<b>bold</b>\n`);
  antmill("score ants.toml plans.csv --out plans.html");
  await inReport("plans.html", async (page) => {
    assert.equal(await page.innerText("#entries .name"), markup);
    assert.equal(await page.innerText("#name"), markup);
    assert.match(await page.innerText("#story"), /<!--<script>\s+<b>bold<\/b>/);
    assert.equal(await page.locator("img, b").count(), 0);
  });
});

test("a sweep has a bar for each count, and a bar selects its layout", async () => {
  antmill("sweep ants.toml --towers 1..3 --out sweep.html");
  await inReport("sweep.html", async (page) => {
    assert.equal(await page.locator(".chart rect").count(), 3);
    await page.click(".chart rect >> nth=1");
    assert.equal((await drawnAt(page, ".tower")).length, 2);
  });
});

test("an illegal plan is listed and replayed, but has no bar", async () => {
  write("walls.csv", 'layout\n"[[2,4],[3,3]]"\n"[[1,1]]"\n');
  antmill("score ants.toml walls.csv --out walls.html");
  await inReport("walls.html", async (page) => {
    assert.equal(await page.locator(".chart rect").count(), 1);
    await page.click("#entries li:has(.illegal) button");
    assert.deepEqual(await drawnAt(page, ".tower"), ["2,4", "3,3"]);
  });
});

test("merged shards have a ranking and a chart", async () => {
  for (const shard of [1, 2]) {
    antmill(`search ants.toml --strategy exhaustive --shard ${shard}/2 --checkpoint ${shard}.ckpt`);
  }
  antmill("merge 1.ckpt 2.ckpt --out merged.html");
  await inReport("merged.html", async (page) => {
    assert.match(await page.innerText("#facts"), /Proved best\s+yes/);
    assert.ok((await page.locator(".chart circle").count()) > 0);
  });
});

test("a row far down a long ranking is drawn, and offers the command for its replay", async () => {
  antmill("search ants.toml --towers 4 --top 2000 --out many.html");
  await inReport("many.html", async (page) => {
    assert.match(await page.innerText("#caption"), /^First 1,000 of/);
    await page.click("#entries li:last-child button");
    assert.equal(await page.locator("#stage .board use[href='#tower']").count(), 4);
    assert.ok(await page.isVisible("#record"));
    assert.ok(await page.isHidden("#play"));
  });
});

test("the largest board replays, and zooms in until sizes can be read", async () => {
  const drops = Array.from({ length: 10_000 }, (_, index) => [
    10 * Math.floor(index / 100) + 1,
    10 * (index % 100) + 1,
    3 + Math.min(index % 7, 1),
  ]);
  write("large.toml", `game = "drops"\nrows = 1000\ncols = 1000\ndrops = ${JSON.stringify(drops)}`);
  const show = "show large.toml [[501,505]]";
  antmill(`${show} --at 333 --out large.html`);
  await inReport("large.html", async (page) => {
    assert.ok((await assertDropsMatchTrace(page, show)) > 100);
    await page.keyboard.press("Home");
    for (let click = 0; click < 6; click++) await page.click("#zoom-in");
    assert.ok((await drawnAt(page, ".size")).includes("501,501"));
  });
});

test("a click on a point of a front opens that layout's replay", async () => {
  const search = "search ants.toml --towers 0..3 --front towers,kills --horizon 2000";
  const { ranking } = JSON.parse(antmill(`${search} --format json --out front.html`));
  await inReport("front.html", async (page) => {
    assert.equal(await page.locator(".chart circle[data-entry]").count(), ranking.length);
    await page.click('.chart circle[data-entry="1"]');
    assert.deepEqual(await drawnAt(page, ".tower"), ranking[1].layout.map(String).sort());
  });
});
