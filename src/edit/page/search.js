// A search from the board's layout, with its progress and the best that searches have found.

import { byId, control, grouped } from "../../report/html/page/dom.js";
import { listRows } from "./rows.js";
import { ask, cancel } from "./server.js";
import { complain, distinct, piece, same, sentence, setup, showProgress } from "./setup.js";
import { load, save } from "./storage.js";

const STORE = `antmill found on ${setup.map}`;
const MOST_FOUND = 10;

export class Search {
  #isRunning = false;
  /** Each search has the next seed, so that a second try is a different one. */
  #seed = 0;
  /** @type {ShownRow[] | undefined} */
  #rows;

  /**
   * @param {() => Work} now
   * @param {(layout: Point[]) => void} open
   * @param {(layout: Point[], button: HTMLElement) => void} keep
   */
  constructor(now, open, keep) {
    this.now = now;
    this.open = open;
    this.keep = keep;
    byId("search-button").onclick = () => (this.#isRunning ? cancel("search") : this.#run());
  }

  /** For when the scores no longer hold. A search that is under way ends, and then ranks. */
  retune() {
    byId("search-text").textContent = "";
    this.#rows = undefined;
    if (this.#isRunning) cancel("search");
    else this.#rank();
  }

  async #run() {
    const [start, seconds, seed] = [this.now(), Number(control("search-time").value), ++this.#seed];
    const earlier = load("localStorage", STORE) ?? [];
    /** @type {SearchNews | undefined} */
    let last;
    const take = (/** @type {SearchNews} */ news) => {
      if (news.seed !== seed) return;
      last = news;
      save("localStorage", STORE, distinct([...news.rows.map((row) => row.layout), ...earlier]));
      byId("search-text").textContent = progressOf(news);
      showProgress("search-progress", news.share);
      this.#list(news.rows);
    };
    this.#setRunning(true);
    byId("search-text").textContent = "Starting…";
    try {
      // Hanging up stops it at once, even if the browser has no connection to spare.
      if (!(await ask("search", start, { seconds, seed }, take)))
        await ask("stop", start, {}, take);
      byId("search-text").textContent = last ? this.#conclude(last, start) : "Nothing was scored.";
    } catch (error) {
      byId("search-text").textContent = sentence(/** @type {Error} */ (error).message);
    }
    // Under other settings the best may be others, so then all are kept.
    await this.#rank(same(this.now().tuning, start.tuning) ? MOST_FOUND : undefined);
    this.#setRunning(false);
  }

  /**
   * Puts the best on the board if that is a gain, and says what became of it.
   * @param {SearchNews} news
   * @param {Work} start
   */
  #conclude(news, start) {
    const [[best], progress] = [news.rows, progressOf(news)];
    // Edits made meanwhile stay on the board.
    if (!best || !same(this.now(), start)) return progress;
    if (!news.beatsBoard) return `${progress} None beats the board, which stays.`;
    this.open(best.layout);
    const added = best.layout.length - start.layout.length;
    return `${progress} Their best is on the board${added > 0 ? `, with ${pieces(added)} added` : ""}.`;
  }

  /** @param {number} [most] how many to go on storing, if not all */
  async #rank(most) {
    const layouts = load("localStorage", STORE) ?? [];
    await ask("found", this.now(), { layouts }, ({ rows, unfit }) => {
      const best = rows.slice(0, most);
      if (most) save("localStorage", STORE, [...best.map((row) => row.layout), ...unfit]);
      this.#list(best);
    }).catch(complain);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    this.#isRunning = isRunning;
    byId("search").ariaBusy = `${isRunning}`;
    byId("search-button").textContent = isRunning ? "Stop" : "Search from here";
    showProgress("search-progress", isRunning ? 0 : undefined);
  }

  /** @param {ShownRow[]} rows */
  #list(rows) {
    // A row that is made again loses a click that was under way.
    if (same(rows, this.#rows)) return;
    this.#rows = rows;
    listRows("found", rows, this.now().layout, this.open, "Keep", this.keep);
  }
}

/** @param {number} count */
function pieces(count) {
  return `${count} ${piece}${count === 1 ? "" : "s"}`;
}

/** @param {SearchNews} news */
function progressOf({ rows, evaluated, proved }) {
  const size = rows[0] ? ` of ${pieces(rows[0].layout.length)}` : "";
  const scored = `${grouped(evaluated)} ${evaluated === 1 ? "layout" : "layouts"}${size} scored`;
  return proved ? `${scored}, and no other is better.` : `${scored}.`;
}
