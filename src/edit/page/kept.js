// The kept layouts. The browser stores them, and the server ranks them under the present tuning.

import { byId } from "../../report/html/page/dom.js";
import { markRows, rowItem } from "./rows.js";
import { ask } from "./server.js";
import { complain, same, setup } from "./setup.js";

/** So many of the largest layouts fit one request. */
const MOST_KEPT = 400;
const STORE = `antmill kept ${setup.key}`;

export class Kept {
  /**
   * @param {() => Work} now
   * @param {(layout: Point[]) => void} open
   */
  constructor(now, open) {
    this.now = now;
    this.open = open;
    // Another tab has changed the list.
    addEventListener("storage", ({ key }) => key === STORE && this.rank());
  }

  /** @param {Point[]} layout */
  keep(layout) {
    const others = stored().filter((own) => !same(own, layout));
    if (others.length >= MOST_KEPT) {
      return complain(`the list holds at most ${MOST_KEPT} layouts: download it, and drop some`);
    }
    this.#store([...others, layout]);
  }

  async rank() {
    const [layouts, link] = [stored(), byId("download")];
    const drop = (/** @type {Point[]} */ layout) =>
      this.#store(stored().filter((own) => !same(own, layout)));
    byId("kept").ariaBusy = "true";
    link.removeAttribute("href");
    await ask("rank", this.now(), { layouts }, ({ rows, csv }) => {
      byId("kept-rows").replaceChildren(
        ...rows.map((row) => rowItem(row, this.open, "Drop", drop)),
      );
      markRows(this.now().layout);
      link.setAttribute("href", `data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`);
      [link.hidden, byId("none-kept").hidden] = [rows.length === 0, rows.length > 0];
      byId("kept").ariaBusy = "false";
    }).catch(complain);
  }

  /** @param {Point[][]} layouts */
  #store(layouts) {
    localStorage.setItem(STORE, JSON.stringify(layouts));
    this.rank();
  }
}

/** @returns {Point[][]} */
function stored() {
  return JSON.parse(localStorage.getItem(STORE) ?? "[]");
}
