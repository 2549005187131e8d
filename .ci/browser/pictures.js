// Makes the pictures in docs/images.

import { readFileSync } from "node:fs";

import { antmill, browser, open, write } from "./harness.js";

const SCENARIO = "ants-5x5.toml";
/** By ANSI code. */
const STYLES = new Map([
  ["1", "font-weight: bold"],
  ["2", "color: #78818f"],
  ["31", "color: #ff7a6b"],
  ["32", "color: #7bd88f"],
  ["33", "color: #f3cf65"],
  ["35", "color: #ff8ac2"],
  ["36", "color: #62cfe0"],
]);

/** @param {string} text with ANSI styles */
function asHtml(text) {
  const [plain, ...runs] = text.replaceAll("<", "&lt;").split("\x1b[");
  /** @type {(string | undefined)[]} */
  let styles = [];
  const spans = runs.map((run) => {
    const code = run.slice(0, run.indexOf("m"));
    styles = code === "0" ? [] : [...styles, STYLES.get(code)];
    return `<span style="${styles.join(";")}">${run.slice(code.length + 1)}</span>`;
  });
  return plain + spans.join("");
}

write(SCENARIO, readFileSync(`configs/${SCENARIO}`, "utf8"));
antmill(`search ${SCENARIO} --out best.csv --out report.html`);
const { page } = await open("report.html");
const height = await page
  .locator("#insights")
  .evaluate((cards) => cards.getBoundingClientRect().bottom + scrollY + 14);
await page.screenshot({
  path: "docs/images/report.png",
  fullPage: true,
  clip: { x: 0, y: 0, width: 1280, height },
});

const show = `show ${SCENARIO} --from best.csv`;
const shown = antmill(show, { env: { CLICOLOR_FORCE: "1" } });
const look =
  "width: 80ch; padding: 20px; background: #181c22; color: #dfe3e9; font: 15px/1.35 'Liberation Mono', monospace";
write(
  "show.html",
  `<meta charset="utf-8"><pre style="${look}">$ antmill ${show}\n${asHtml(shown.trimEnd())}</pre>`,
);
const terminal = await open("show.html", { deviceScaleFactor: 1.5 });
await terminal.page.locator("pre").screenshot({ path: "docs/images/show.png" });
await browser.close();
