// Makes docs/images/editor.png.

import { edit, scored, settled, spot } from "./edit-harness.js";
import { browser } from "./harness.js";

const FIRST = "[[0,2],[1,2],[1,5],[2,0],[2,4],[3,2],[3,6],[4,3],[5,1],[5,5],[6,3],[6,7]]";
const SECOND = FIRST.replace("[4,3]", "[4,4]");
const { page, close } = await edit(`--map 8x8 --towers 12 ${FIRST}`, {
  viewport: { width: 1280, height: 778 },
  deviceScaleFactor: 1.25,
});
await page.click("#keep");
await page.mouse.move(...(await spot(page, [4, 3])));
await page.mouse.down();
await page.mouse.move(...(await spot(page, [4, 4])), { steps: 3 });
await page.mouse.up();
await scored(page, SECOND);
await page.click("#keep");
await page.waitForSelector("#kept-rows li:nth-child(2)");
await settled(page, "#best");
await page.mouse.click(...(await spot(page, [3, 2])), { button: "right" });
await settled(page, "#heat-key");
await page.mouse.move(...(await spot(page, [3, 1])));
await page.screenshot({ path: "docs/images/editor.png" });
await close();
await browser.close();
