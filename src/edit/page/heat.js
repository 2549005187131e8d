// Colours each point by what the picked piece would score there.

import { brief, byId, svg } from "../../report/html/page/dom.js";
import { CELL, placed, pointAt, tile } from "../../report/html/page/field.js";
import { ask, cancel } from "./server.js";
import { field, showProgress } from "./setup.js";

/** @import { Bench } from "./bench.js" */

/** The style sheet has a colour for each. */
const SHADES = 7;
/** A picture of a million points takes a while to make. */
const PICTURE_EVERY_MS = 400;

export class Heat {
  /** For each point, its outcome's number plus 1, or 0 if it has none. */
  #numbers = new Uint32Array();
  /** @type {Compared[]} */
  #outcomes = [];
  /** @type {number[]} */
  #tiers = [];
  #worstTier = 0;
  /** @type {Element | undefined} */
  #picture;
  #pictureDue = 0;
  isComplete = false;

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
  }

  clear() {
    cancel("heat");
    this.#numbers = new Uint32Array(field.rows * field.columns);
    [this.#outcomes, this.#tiers, this.#picture, this.isComplete] = [[], [], undefined, false];
    this.bench.under.replaceChildren();
    byId("heat-key").hidden = true;
  }

  /**
   * @param {Work} work
   * @param {Point | null} from null for a new piece
   * @param {() => void} onNews
   */
  async fill(work, from, onNews) {
    this.clear();
    const key = byId("heat-key");
    [key.hidden, key.ariaBusy] = [false, "true"];
    byId("heat-worst").textContent = byId("heat-best").textContent = "";
    showProgress("heat-progress", 0);
    const isAnswered = await ask("heat", work, { from }, (portion) => {
      this.#take(portion);
      if (performance.now() > this.#pictureDue) this.#picture = undefined;
      this.draw();
      showProgress("heat-progress", portion.share);
      onNews();
    });
    if (!isAnswered) return;
    [this.#picture, this.isComplete, key.ariaBusy] = [undefined, true, "false"];
    this.draw();
    showProgress("heat-progress");
    onNews();
  }

  /** @returns {Compared | undefined} */
  at(/** @type {Point} */ [row, column]) {
    return this.#outcomes[this.#numbers[indexOf(row, column)] - 1];
  }

  draw() {
    if (this.#outcomes.length === 0) return;
    const drawn = this.bench.board.hasRoomForText
      ? this.#tiles()
      : [(this.#picture ??= this.#paint())];
    this.bench.under.replaceChildren(...drawn);
    byId("better-key").hidden = !this.bench.board.hasRoomForText;
  }

  /** @param {HeatPortion} portion */
  #take({ cells, outcomes, tiers }) {
    for (let at = 0; at < cells.length; at += 3) {
      this.#numbers[indexOf(cells[at], cells[at + 1])] = cells[at + 2] + 1;
    }
    this.#outcomes = this.#outcomes.concat(outcomes);
    this.#tiers = tiers;
    this.#worstTier = tiers.reduce((worst, tier) => Math.max(worst, tier), 0);
    const scoreOf = (/** @type {number} */ tier) => {
      const { result, tieBreak } = this.#outcomes[tiers.indexOf(tier)] ?? {};
      return tieBreak ? `${tieBreak[0]} ${tieBreak[1].toLocaleString("en")}` : result?.score;
    };
    byId("heat-worst").textContent = scoreOf(this.#worstTier) ?? "";
    byId("heat-best").textContent = scoreOf(0) ?? "";
  }

  /** By rank, since scores may differ a millionfold or only in a tie-break. */
  #shade(/** @type {number} */ number) {
    if (this.#worstTier === 0) return this.#outcomes[number].better ? SHADES : 1;
    return SHADES - Math.ceil(((SHADES - 1) * this.#tiers[number]) / this.#worstTier);
  }

  #tiles() {
    const { board } = this.bench;
    const { top, left, rows, columns } = board.view;
    const tiles = [];
    for (let row = Math.floor(top); row < top + rows; row++) {
      for (let column = Math.floor(left); column < left + columns; column++) {
        const number = this.#numbers[indexOf(row, column)] - 1;
        if (!(number >= 0)) continue;
        const { result, better, tieBreak } = this.#outcomes[number];
        const spot = placed(
          [row, column],
          `spot shade-${this.#shade(number)}`,
          tile({}),
          svg("text", { "font-size": board.size(0.27, 8) }, label(this.#outcomes[number])),
        );
        if (tieBreak) spot.append(svg("text", { y: 28, "font-size": 17 }, tieBreak[0]));
        if (better) spot.append(svg("path", { class: "better", d: "M22-22h20l-10-17z" }));
        spot.setAttribute("data-point", `${[row, column]}`);
        spot.setAttribute("data-score", result.score);
        tiles.push(spot);
      }
    }
    return tiles;
  }

  /** One pixel for each point. */
  #paint() {
    const swatches = [...byId("heat-ramp").children];
    const colours = swatches.map((swatch) => getComputedStyle(swatch).backgroundColor);
    const channels = colours.map((colour) => [...(colour.match(/\d+/g) ?? []).map(Number), 200]);
    const byNumber = this.#outcomes.map((_, number) => channels[this.#shade(number) - 1]);
    const { rows: height, columns: width } = field;
    const image = new ImageData(width, height);
    this.#numbers.forEach((number, at) => number && image.data.set(byNumber[number - 1], 4 * at));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    const [y, x] = pointAt(field, 0).map((first) => (first - 0.5) * CELL);
    const href = canvas.toDataURL();
    this.#pictureDue = performance.now() + PICTURE_EVERY_MS;
    return svg("image", { href, x, y, width: width * CELL, height: height * CELL });
  }
}

/**
 * @param {number} row
 * @param {number} column
 */
function indexOf(row, column) {
  return (row - field.origin) * field.columns + column - field.origin;
}

/** The figure that decides against the board. @param {Compared} compared */
function label({ result: { value, score }, tieBreak }) {
  if (tieBreak) return typeof tieBreak[1] === "number" ? brief(tieBreak[1]) : `${tieBreak[1]}`;
  if (value !== null) return brief(value);
  return score.endsWith("+") ? `${brief(Number(score.replace(/\D/g, "")))}+` : score;
}
