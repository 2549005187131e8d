// The best single change to the board, looked for after each edit unless that would take long.

import { byId, html } from "../../report/html/page/dom.js";
import { ask, cancel } from "./server.js";
import { complain, field, inWords, setup, showProgress } from "./setup.js";

const MOST_POINTS_UNASKED = 20_000;
const LONGEST_HORIZON_UNASKED = 1_000_000;

export class Best {
  /** @type {Change | undefined} */
  #advice;

  /**
   * @param {() => Work} now
   * @param {(change?: Change) => void} advise
   * @param {(change: Change) => void} make
   */
  constructor(now, advise, make) {
    this.advise = advise;
    byId("find-best").onclick = () => this.#find(now());
    byId("make-best").onclick = () => this.#advice && make(this.#advice);
  }

  forget() {
    cancel("best");
    this.#offer(undefined);
    byId("best").ariaBusy = "true";
    byId("best-text").replaceChildren();
    showProgress("best-progress");
  }

  /** @param {Work} work */
  consider(work) {
    const isSlow =
      /lifetime|fate/.test(
        `${work.tuning.objective ?? setup.scenario.objective} ${setup.scenario.require} ${setup.scenario.front}`,
      ) ||
      (field.game === "ants" && setup.scenario.horizon > LONGEST_HORIZON_UNASKED) ||
      field.rows * field.columns > MOST_POINTS_UNASKED;
    if (!isSlow) return this.#find(work);
    byId("best-text").textContent = "Trying every change may take a while here.";
    byId("best").ariaBusy = "false";
    [byId("find-best").hidden, byId("make-best").hidden] = [false, true];
  }

  /** @param {Work} work */
  async #find(work) {
    [byId("find-best").hidden, byId("make-best").hidden] = [true, false];
    byId("best").ariaBusy = "true";
    byId("best-text").textContent = "Trying every change…";
    showProgress("best-progress", 0);
    const isAnswered = await ask("best", work, {}, ({ best, share }) => {
      showProgress("best-progress", share);
      if (!best?.better) return;
      const change = html("b", {}, inWords(best));
      byId("best-text").replaceChildren(change, `: ${best.result.text}.`);
      this.#offer({ from: best.from, to: best.to });
    }).catch(complain);
    if (!isAnswered) return;
    if (!this.#advice) byId("best-text").textContent = "No single change ranks above this layout.";
    showProgress("best-progress");
    byId("best").ariaBusy = "false";
  }

  /** @param {Change | undefined} advice */
  #offer(advice) {
    this.#advice = advice;
    byId("make-best").ariaDisabled = `${!advice}`;
    this.advise(advice);
  }
}
