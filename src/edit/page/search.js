// A search from the board's layout, with its progress and its ranking.

import { byId, control, grouped } from "../../report/html/page/dom.js";
import { markRows, rowItem } from "./rows.js";
import { ask, cancel } from "./server.js";
import { capitalised, complain, same, showProgress } from "./setup.js";

export class Search {
  #isRunning = false;
  /** Each search has the next seed, so that a second try is a different one. */
  #seed = 0;
  /** @type {ShownRow[]} */
  #rows = [];

  /**
   * @param {() => Work} now
   * @param {(layout: Point[]) => void} open
   * @param {(layout: Point[]) => void} keep
   */
  constructor(now, open, keep) {
    this.now = now;
    this.open = open;
    this.keep = keep;
    byId("search-button").onclick = () =>
      this.#isRunning ? ask("stop", now(), {}).catch(complain) : this.#run();
  }

  /** For when the scores that it found no longer hold. */
  forget() {
    cancel("search");
    this.#setRunning(false);
    this.#list([]);
    byId("search-text").textContent = "";
  }

  async #run() {
    const [start, seconds] = [this.now(), Number(control("search-time").value)];
    this.#setRunning(true);
    byId("search-text").textContent = "Starting…";
    let news = "Nothing was scored.";
    try {
      const more = { seconds, seed: ++this.#seed };
      const isAnswered = await ask("search", start, more, ({ rows, evaluated, share, proved }) => {
        const scored = `${grouped(evaluated)} ${evaluated === 1 ? "layout" : "layouts"} scored.`;
        news = proved ? `${scored} The first is the best of all.` : scored;
        byId("search-text").textContent = news;
        showProgress("search-progress", share);
        this.#list(rows);
      });
      if (!isAnswered) return;
      // Edits made meanwhile stay on the board.
      if (this.#rows[0] && same(this.now(), start)) this.open(this.#rows[0].layout);
    } catch (error) {
      news = `${capitalised(/** @type {Error} */ (error).message)}.`.replace(/\.\.$/, ".");
    }
    byId("search-text").textContent = news;
    this.#setRunning(false);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    this.#isRunning = isRunning;
    if (isRunning) this.#list([]);
    byId("search").ariaBusy = `${isRunning}`;
    byId("search-button").textContent = isRunning ? "Stop" : "Search from here";
    showProgress("search-progress", isRunning ? 0 : undefined);
  }

  /** @param {ShownRow[]} rows */
  #list(rows) {
    // A row that is made again loses the focus, and a click that was under way.
    if (same(rows, this.#rows)) return;
    this.#rows = rows;
    byId("found").replaceChildren(...rows.map((row) => rowItem(row, this.open, "Keep", this.keep)));
    markRows(this.now().layout);
  }
}
