// A drawing of a field with labelled axes, on which replays and heat maps paint.

import { roundStep, svg } from "./dom.js";
import { CELL, dots, placed, segments, shape } from "./field.js";

const MARGIN = 26;
/** Cells smaller than this many pixels get no grid, and cells smaller than twice this no text. */
const FINEST_GRID = 9;

export class Board {
  /**
   * @param {Field} field
   * @param {number} side about how many pixels the longer side takes
   */
  constructor(field, side) {
    this.field = field;
    this.side = side;
    this.axes = svg("g", { class: "axes" });
    this.ground = svg("g");
    this.layer = svg("g");
    /** For marks that stay while the layer is painted again. */
    this.overlay = svg("g");
    this.port = svg("svg", {}, this.ground, this.layer, this.overlay);
    this.element = svg("svg", { class: `board ${field.game}`, role: "img" }, this.axes, this.port);
    this.pixelsPerCell = 0;
    /** @type {View} */
    this.view = this.whole;
    this.look(this.view);
  }

  /** @returns {View} */
  get whole() {
    const { origin, rows, columns } = this.field;
    return { top: origin, left: origin, rows, columns };
  }

  /** @param {View} view */
  look(view) {
    const { top, left, rows, columns } = (this.view = view);
    this.pixelsPerCell = this.side / Math.max(rows, columns, 4);
    // Marks that are larger than their cells need room at the edges.
    const rim = this.pixelsPerCell < FINEST_GRID ? 8 / this.pixelsPerCell : 0;
    const [width, height] = [columns, rows].map((cells) => (cells + 2 * rim) * this.pixelsPerCell);
    const box = [left - 0.5 - rim, top - 0.5 - rim, columns + 2 * rim, rows + 2 * rim];
    const [x, y] = [MARGIN + (this.field.rows >= 100 ? 8 : 0), MARGIN - 6];
    const port = { x, y, width, height, viewBox: box.map((cells) => cells * CELL).join(" ") };
    for (const [name, value] of Object.entries(port)) this.port.setAttribute(name, `${value}`);
    this.element.setAttribute("viewBox", `0 0 ${x + width + 8} ${y + height + 4}`);
    this.element.setAttribute("width", `${x + width + 8}`);

    const step = roundStep((left + columns > 20 ? 34 : 16) / this.pixelsPerCell);
    const offset = (/** @type {number} */ cells) => (cells + 0.5 + rim) * this.pixelsPerCell;
    this.axes.replaceChildren(
      svg("rect", { class: "floor", x, y, width, height, rx: 6 }),
      ...multiples(step, left, columns).map((column) =>
        svg("text", { x: x + offset(column - left), y: y - 10 }, `${column}`),
      ),
      ...multiples(step, top, rows).map((row) =>
        svg("text", { class: "row", x: x - 7, y: y + offset(row - top) }, `${row}`),
      ),
    );
    const rocks = this.field.rocks.map((point) => placed(point, "rock", shape("rock")));
    this.ground.replaceChildren(this.#grid(step), ...this.#forbidden(), ...rocks);
  }

  get hasRoomForText() {
    return this.pixelsPerCell >= 2 * FINEST_GRID;
  }

  /**
   * A length in drawing units: this share of a cell, but no fewer than this many pixels.
   * @param {number} share
   * @param {number} pixels
   */
  size(share, pixels) {
    return CELL * Math.max(share, pixels / this.pixelsPerCell);
  }

  /** @param {Point} point */
  shows([row, column]) {
    const { top, left, rows, columns } = this.view;
    return row > top - 1 && row < top + rows && column > left - 1 && column < left + columns;
  }

  /** Lines between the cells, or where those would blur, through the labelled ones. @param {number} step */
  #grid(step) {
    const { top, left, rows, columns } = this.view;
    const [every, shift] = this.pixelsPerCell < FINEST_GRID ? [step, 0] : [1, 0.5];
    /** @type {Point[][]} */
    const lines = [];
    for (const row of multiples(every, top - shift, rows)) {
      lines.push([
        [row + shift, left - 0.5],
        [row + shift, left + columns - 0.5],
      ]);
    }
    for (const column of multiples(every, left - shift, columns)) {
      lines.push([
        [top - 0.5, column + shift],
        [top + rows - 0.5, column + shift],
      ]);
    }
    return segments(lines, "grid", this.size(0, 1));
  }

  #forbidden() {
    const points = this.field.forbidden.filter((point) => this.shows(point));
    if (!this.hasRoomForText) return [dots(points, "off-limits", this.size(0.6, 1.5))];
    return points.map((point) => placed(point, "", shape("forbidden")));
  }
}

/**
 * The multiples of `step` among `count` rows or columns from `first`.
 * @param {number} step
 * @param {number} first
 * @param {number} count
 */
function multiples(step, first, count) {
  const found = [];
  for (let at = Math.ceil(first / step) * step; at <= first + count - 1; at += step) found.push(at);
  return found;
}
