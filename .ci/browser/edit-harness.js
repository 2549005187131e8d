// Starts `antmill edit`, and works its page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { binary, browser, folder } from "./harness.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @type {import("node:child_process").ChildProcess[]} */
const servers = [];
process.on("exit", () => servers.forEach((server) => server.kill()));

/**
 * `faults` collects everything that the page must never do.
 * @param {string} line the arguments after `edit`, none of which holds a space
 * @param {BrowserContextOptions} options
 */
export async function edit(line, options = LAPTOP) {
  const server = spawn(binary, ["edit", "--no-open", ...line.split(" ")], { cwd: folder });
  servers.push(server);
  const signal = AbortSignal.timeout(60_000);
  const [address] = await once(createInterface(server.stdout), "line", { signal });
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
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
