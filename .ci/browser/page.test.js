// Reads a ranking on a laptop and on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { antmill, browser, read, write } from "./harness.js";
import { drawnAt, inReport, secondShown, typeSecond } from "./reader.js";

/** @import { Page } from "playwright-core" */

after(() => browser.close());

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const MAP = "--map 3x4 --damage 10 --range 3";

/** @type {{ layout: Point[], survival: number }[]} */
const rows = JSON.parse(
  antmill(`search ${MAP} --towers 3 --format json --out ranking.html`),
).ranking;

/**
 * @param {string} name
 * @param {(page: Page) => Promise<void>} use
 */
async function onBothScreens(name, use) {
  for (const screen of [LAPTOP, PHONE]) {
    await inReport(
      name,
      async (page) => {
        await use(page);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.ok(width <= screen.viewport.width, `the page is ${width} pixels wide`);
      },
      screen,
    );
  }
}

/**
 * @param {Page} page
 * @param {string} selector
 */
async function bottomOf(page, selector) {
  return page.locator(selector).evaluate((element) => element.getBoundingClientRect().bottom);
}

test("a sweep opens on its answer, and calls nothing both proved and not", async () => {
  const sweep = `sweep ${MAP} --towers 0..4 --horizon 300 --evals 200 --format json`;
  /** @type {{ towers: number, held: boolean }[]} */
  const counts = JSON.parse(antmill(`${sweep} --out sweep.html`)).ranking;
  const fewest = counts.find(({ held }) => held)?.towers;
  await onBothScreens("sweep.html", async (page) => {
    assert.match(await page.innerText("#name"), new RegExp(`^${fewest} tower`));
    assert.match(await page.innerText("#rule"), new RegExp(`hold to the horizon: ${fewest}\\.`));
    const summary = await page.innerText("#summary");
    assert.match(summary, /, proved\.[^]*another may rank higher/);
    assert.doesNotMatch(summary, /Not proved/);
  });
});

test("a stopped sweep counts the rows that it lacks", async () => {
  const sweep = "sweep --map 15x15 --damage 10 --range 3 --towers 0..60 --horizon 10000000";
  antmill(`${sweep} --time 1s --threads 1 --out stopped.html`);
  await onBothScreens("stopped.html", async (page) => {
    assert.match(await page.innerText("#facts"), /Proved best\s+\d+ of 61 counts/);
    assert.ok((await page.locator("#entries li").count()) < 61);
  });
});

test("a merge names its missing shards at the top", async () => {
  antmill(`search ${MAP} --towers 3 --strategy exhaustive --shard 2/3 --checkpoint 2.ckpt`);
  antmill("merge 2.ckpt --out merged.html");
  await onBothScreens("merged.html", async (page) => {
    assert.match(await page.innerText("header #gaps"), /shards 1\/3 and 3\/3 are missing/);
  });
});

test("a ranking states its rule and the winner's margin, and has each row's points", async () => {
  const [first, second] = rows.map(({ survival }) => survival);
  await onBothScreens("ranking.html", async (page) => {
    const rule = (await page.innerText("#rule")).replace(/,(?=\d)/g, "");
    assert.match(rule, /^Ranked by the longest survival\. Ties go to/);
    assert.ok(rule.endsWith(`by ${first - second} s: ${first} s against ${second} s.`), rule);
    assert.deepEqual(
      await page.locator("#entries .points").allTextContents(),
      rows.map(({ layout }) => layout.map((point) => `[${point}]`).join(" ")),
    );
    assert.ok(await page.isHidden("#gaps"));
  });
});

test("the filter keeps the rows that have a point or a text", async () => {
  const [row, column] = rows[1].layout[0];
  const having = rows.filter(({ layout }) => layout.map(String).includes(`${row},${column}`));
  assert.ok(having.length < rows.length);
  await onBothScreens("ranking.html", async (page) => {
    const listed = () => page.locator("#entries li:not([hidden])").count();
    await page.locator("#filter").pressSequentially(`(${row}, ${column})`);
    assert.equal(await listed(), having.length);
    assert.equal(await page.innerText("#matches"), `${having.length} of 10`);
    await page.fill("#filter", `${rows[0].survival}`);
    assert.equal(await listed(), 1);
    await page.fill("#filter", "");
    assert.equal(await listed(), 10);
  });
});

test("two rows are compared on one board, which stays marked as the game plays", async () => {
  const [own, rival] = [rows[0], rows[2]].map(({ layout }) => layout.map(String).sort());
  await onBothScreens("ranking.html", async (page) => {
    await page.selectOption("#rival", { label: "Rank 3" });
    await page.click("#forward");
    assert.deepEqual(
      await drawnAt(page, ".only.own"),
      own.filter((it) => !rival.includes(it)),
    );
    assert.deepEqual(
      await drawnAt(page, ".only.rival"),
      rival.filter((it) => !own.includes(it)),
    );
    assert.match(await page.innerText("#comparison"), /Rank 1 .* alone has[^]*Rank 3 .* alone has/);
    await page.selectOption("#rival", "");
    assert.deepEqual(await drawnAt(page, ".only"), []);
  });
});

test("a second that is missing is named beside the player, until the replay moves on", async () => {
  antmill("show --map 4x4 --damage 1000000 --range 6 [[3,4],[4,3]] --out gaps.html");
  await onBothScreens("gaps.html", async (page) => {
    await typeSecond(page, Number((await page.innerText("#record")).match(/--at (\d+)/)?.[1]));
    assert.match(await page.innerText("#left-out"), /was not recorded/);
    assert.ok((await bottomOf(page, "#left-out")) - (await bottomOf(page, "#controls")) < 60);
    await page.click("#forward");
    assert.match(await page.innerText("#left-out"), /^This replay has .* skips the rest/);
  });
  await onBothScreens("ranking.html", async (page) => {
    await page.click("#entries li:last-child button");
    assert.ok((await page.isHidden("#left-out")) && (await page.isHidden("#record")));
  });
});

test("a replay of many mills fits the screen", async () => {
  antmill("show --map 2x2 --damage 1000000 --range 2 [[1,2],[2,1]] --out mills.html");
  await onBothScreens("mills.html", async (page) => {
    assert.match(await page.innerText("#left-out"), /^This replay has 9\d/);
  });
});

test("a replay that was cut short says so, and its neighbour does not", async () => {
  // When a real run cuts one short depends on the clock.
  write("cut.html", read("ranking.html").replace('"isCutShort":false', '"isCutShort":true'));
  await onBothScreens("cut.html", async (page) => {
    assert.match(await page.innerText("#left-out"), /is cut short at second/);
    assert.ok(await page.isVisible("#record"));
    await page.click("#entries li:last-child button");
    assert.doesNotMatch(await page.innerText("#replay"), /cut short/);
  });
});

test("the player and all of the board are in sight on a laptop", async () => {
  antmill("search --map 8x8 --towers 20 --damage 10 --range 3 --evals 100 --out large.html");
  await inReport(
    "large.html",
    async (page) => {
      assert.ok((await bottomOf(page, "#play")) < 300);
      assert.ok((await bottomOf(page, "#stage .board")) <= LAPTOP.viewport.height);
    },
    LAPTOP,
  );
});

test("Space presses the focused button, the list is one tab stop, and the speed stays", async () => {
  await onBothScreens("ranking.html", async (page) => {
    const before = await secondShown(page);
    await page.focus("#forward");
    await page.keyboard.press("Space");
    assert.equal(await secondShown(page), before + 1);
    assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");

    await page.selectOption("#speed", "100");
    await page.focus("#filter");
    for (const key of ["Tab", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    assert.equal(await page.innerText("#name"), "Rank 3");
    assert.equal(await page.inputValue("#speed"), "100");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator("#entries :focus").count(), 0);
    await page.keyboard.press("Shift+Tab");
    assert.equal(await page.getAttribute("#entries :focus", "data-entry"), "2");
  });
});

test("a finger on a large board scrolls the page", async () => {
  write("wide.toml", 'game = "drops"\nrows = 100\ncols = 100\ndrops = [[5,5,4],[5,90,4]]\n');
  antmill("show wide.toml [[5,1]] --out wide.html");
  await inReport(
    "wide.html",
    async (page) => {
      const y = (await bottomOf(page, "#stage .board")) - 40;
      const session = await page.context().newCDPSession(page);
      for (const [step, type] of /** @type {const} */ ([
        "touchStart",
        "touchMove",
        "touchMove",
        "touchMove",
      ]).entries()) {
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: [{ x: 200, y: y - 60 * step }],
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForFunction(() => scrollY > 50);
    },
    PHONE,
  );
});

test("on a crowded board the ants' numbers can be read, and the beams are faint", async () => {
  const towers = Array.from({ length: 64 }, (_, at) => [1 + 2 * (at >> 3), 2 * (at & 7)]);
  const show = `show --map 15x15 --damage 1 --range 100 --horizon 9000 ${JSON.stringify(towers)}`;
  antmill(`${show} --at 9000 --out crowded.html`);
  await onBothScreens("crowded.html", async (page) => {
    const tag = await page.locator("#stage .tag").first().boundingBox();
    assert.ok(tag && tag.height >= 12, `${tag?.height}`);
    assert.equal(await page.locator("#stage .beam.crowded").count(), 1);
    assert.ok(await page.isVisible("#zoom-in"));
  });
});

test("the filter tells names apart by a letter or a number, and finds a fate", async () => {
  const names = [..."ABCD", ...Array.from({ length: 24 }, (_, index) => index + 1)];
  const plans = names.map((name, at) => `Plan ${name},"${at ? "[[7,8]]" : "[]"}"\n`);
  write("named.csv", `name,layout\n${plans.join("")}`);
  antmill("score --map 8x8 --damage 10 --range 3 --objective lifetime named.csv --out named.html");
  await onBothScreens("named.html", async (page) => {
    for (const [typed, name] of [
      ["Plan A", "Plan A"],
      ["plan 1", "Plan 1"],
      ["forever", "Plan A"],
    ]) {
      await page.fill("#filter", typed);
      assert.deepEqual(await page.locator("#entries li:not([hidden]) .name").allTextContents(), [
        name,
      ]);
    }
    // The ants of the first mill for 10^15 s, and passed other points once.
    assert.ok((await page.locator("#game-heat .shade-1").count()) > 1);
    assert.equal(await page.locator("#game-heat .shade-0").count(), 0);
  });
});

test("a moment plays with the board in view, and a reload comes back to the row", () =>
  onBothScreens("ranking.html", async (page) => {
    await page.click('#entries [data-entry="2"]');
    await page.reload();
    assert.equal(await page.innerText("#name"), "Rank 3");
    const theft = page.locator("#moments button").last();
    await theft.evaluate((button) => button.scrollIntoView({ block: "start" }));
    await theft.click();
    assert.equal(await page.getAttribute("#play", "aria-pressed"), "true");
    assert.ok(((await page.locator("#stage .board").boundingBox())?.y ?? -9) > -1);
    await page.waitForSelector("#play[aria-pressed=false]");
    assert.equal(`${await secondShown(page)}`, await theft.getAttribute("data-second"));
    await page.click('#entries [data-entry="0"]');
  }));
