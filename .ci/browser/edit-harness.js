// Starts `antmill edit`, and works its page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { binary, browser, folder } from "./harness.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @type {import("node:child_process").ChildProcess[]} */
const servers = [];
process.on("exit", () => servers.forEach((server) => server.kill()));

/** @param {string} line the arguments after `edit`, none of which holds a space */
export async function serve(line) {
  const server = spawn(binary, ["edit", "--no-open", ...line.split(" ")], { cwd: folder });
  servers.push(server);
  const signal = AbortSignal.timeout(60_000);
  const [address] = await once(createInterface(server.stdout), "line", { signal });
  return { server, address };
}

/**
 * `faults` collects everything that the page must never do.
 * @param {string} line as for `serve`
 * @param {BrowserContextOptions} options
 */
export async function edit(line, options = LAPTOP) {
  const { server, address } = await serve(line);
  const page = await browser.newPage(options);
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => faults.push(`exception: ${error.stack}`));
  page.on("request", (request) => {
    if (!request.url().startsWith(address)) faults.push(`request: ${request.url()}`);
  });
  await page.goto(address);
  await settled(page, "#score");
  const close = () => page.close().finally(() => server.kill());
  return { page, faults, server, close };
}

/**
 * @param {Page} page
 * @param {string} part
 */
export function settled(page, part) {
  return page.waitForSelector(`${part}[aria-busy=false]`);
}

/**
 * Waits until the board has this layout, and its figures are in.
 * @param {Page} page
 * @param {string} layout
 */
export async function scored(page, layout) {
  const isShown = (/** @type {string} */ wanted) =>
    document.querySelector("#score[aria-busy=false]") &&
    document.querySelector("#reproduce")?.textContent.replaceAll("'", "").endsWith(` ${wanted}`);
  await page.waitForFunction(isShown, layout);
}

/**
 * Where on the screen a point of the board is.
 * @param {Page} page
 * @param {Point} point
 * @returns {Promise<[x: number, y: number]>}
 */
export function spot(page, point) {
  return page.locator("#surface .over").evaluate((layer, [row, column]) => {
    const matrix = /** @type {SVGGElement} */ (layer).getScreenCTM() ?? undefined;
    const { x, y } = new DOMPoint(100 * column, 100 * row).matrixTransform(matrix);
    return [x, y];
  }, point);
}

/**
 * @param {string} line
 * @param {(page: Page) => Promise<void>} use
 * @param {BrowserContextOptions} options
 */
export async function inEditor(line, use, options = LAPTOP) {
  const { page, faults, close } = await edit(`${line} -j1`, options);
  try {
    await use(page);
  } finally {
    await close();
    assert.deepEqual(faults, []);
  }
}

/** @type {(page: Page, point: Point) => Promise<void>} */
export const click = async (page, point) => page.mouse.click(...(await spot(page, point)));

/** @type {(page: Page, keys: string) => Promise<void>} */
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** @type {(page: Page, part: string, text: string) => Promise<void>} */
export const says = (page, part, text) => page.locator(part, { hasText: text }).waitFor();

/** The board's figures, each as its name and its digits. @param {Page} page */
export async function figures(page) {
  const [names, texts] = await Promise.all(
    ["dt", "dd"].map((tag) => page.locator(`#score-figures ${tag}`).allTextContents()),
  );
  assert.ok(names.includes("survival"));
  return names.map((name, at) => [name, texts[at].replaceAll(",", "")]);
}
