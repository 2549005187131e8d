// Runs the binary in a temporary folder, and opens its reports in Chromium.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const binary = resolve(
  process.env.CARGO_TARGET_DIR ?? "target",
  process.env.BUILD ?? "debug",
  "antmill",
);
export const folder = mkdtempSync(join(tmpdir(), "antmill-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @param {string} command */
export function located(command) {
  return execFileSync("which", [command], { encoding: "utf8" }).trim();
}

export const browser = await chromium.launch({
  executablePath: located(process.env.CHROMIUM ?? "chromium"),
  args: ["--disable-gpu", "--disable-quic", "--disable-sync"],
});

/**
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  writeFileSync(join(folder, name), text);
}

/** @param {string} name */
export function read(name) {
  return readFileSync(join(folder, name), "utf8");
}

/**
 * Returns the command's standard output.
 * @param {string} line its arguments, none of which holds a space
 * @param {{ input?: string, env?: NodeJS.ProcessEnv }} options
 */
export function antmill(line, options = {}) {
  return execFileSync(binary, line.split(" "), {
    ...options,
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: Infinity,
  });
}

/**
 * `faults` collects everything that a report must never do.
 * @param {string} name may end in a `#` and what follows it in the address
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(name, options = {}) {
  const [file, address] = name.split(/(?=#)/);
  const url = pathToFileURL(join(folder, file)).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => faults.push(`exception: ${error.stack}`));
  page.on(
    "request",
    (request) => request.url() === url || faults.push(`request: ${request.url()}`),
  );
  page.on("dialog", (dialog) => {
    faults.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.goto(url + (address ?? ""));
  return { page, faults };
}
