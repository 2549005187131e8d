// The editor says what a change did, and shows nothing that is not so.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { click, inEditor, press, says, scored, settled, spot } from "./edit-harness.js";
import { browser } from "./harness.js";

/** @import { Page } from "playwright-core" */

after(() => browser.close());

const MAP = "--map 4x4 --towers 2 --damage 4 --range 2 --horizon 3000 --objective survival";
/** Here nearly every layout holds. */
const TIED = "--map 8x8 --towers 20 --horizon 2000 --objective survival";

/** @type {(page: Page, target: string, text: string) => Promise<void>} */
const pasteInto = (page, target, text) =>
  page.locator(target).evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

test("a gain or a loss names the figure that decided, in the heat map too", () =>
  inEditor(TIED, async (page) => {
    await page.click("#where");
    await settled(page, "#heat-key");
    await says(page, '.under .spot[data-point="7,8"]', "carried");
    await page.mouse.move(...(await spot(page, [7, 8])));
    await says(page, "#hint", "That is better on carried by");
    await click(page, [7, 8]);
    await says(page, "#gain.gain", "Better on carried by");
    await page.click("#undo");
    await says(page, "#gain.loss", "Worse on carried by");
  }));

test("a loss from for ever is marked, with no number of seconds", () =>
  inEditor("--map 8x8 [[5,2],[6,6],[7,6]]", async (page) => {
    await click(page, [5, 2]);
    await says(page, "#gain.loss", "Worse on first_carry: 508 s against for ever.");
  }));

test("a setting that is refused is put back, with a plain reason", () =>
  inEditor(MAP, async (page) => {
    for (const [typed, cause] of [
      ["7.5", "a whole number"],
      ["1e30", "far too large"],
    ]) {
      await page.fill("#damage", typed);
      await press(page, "Enter");
      await says(page, "#refusal", cause);
      assert.equal(await page.inputValue("#damage"), "4");
    }
  }));

test("a layout with too many points, or one twice, is marked as illegal", () =>
  inEditor(MAP, async (page) => {
    await pasteInto(page, "body", "[[1,1],[2,2],[3,3]]");
    await says(page, "#notes .illegal", "more than the scenario's 2 towers");
    await says(page, "#gain.loss", "Illegal");
    await page.goto(`${page.url().split("#")[0]}#layout=[[1,1],[1,1]]`);
    await says(page, "#notes .illegal", "more than one tower on [1,1]");
    await page.click("#keep");
    await says(page, "#kept-rows", "illegal");
  }));

test("a layout can be pasted while Damage has the focus, or into a box of its own", () =>
  inEditor(MAP, async (page) => {
    await pasteInto(page, "#damage", "[[1,1]]");
    await scored(page, "[[1,1]]");
    await page.fill("#paste", "(2, 2)");
    await press(page, "Enter");
    await scored(page, "[[2,2]]");
  }));

test("a refusal leaves the heat map's readout, and Done gives the board the focus", () =>
  inEditor(MAP, async (page) => {
    await page.click("#where");
    await settled(page, "#heat-key");
    await click(page, [4, 4]);
    await says(page, "#refusal", "is the cake");
    await page.mouse.move(...(await spot(page, [2, 2])));
    await says(page, "#hint", "Add [2,2]");
    await page.click("#unpick");
    assert.equal(await page.locator("#surface:focus").count(), 1);
  }));

test("Keep and Copy confirm", () =>
  inEditor(MAP, async (page) => {
    await page.click("#keep");
    await says(page, "#keep", "Kept");
    await page.click("#copy");
    await page.locator("#copy", { hasText: /Copied|Selected/ }).waitFor();
  }));
