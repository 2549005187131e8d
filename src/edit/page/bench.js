// The board as it is edited: the layout, and over it the cursor and the marks of a change.

import { Board } from "../../report/html/page/board.js";
import { clamp, svg } from "../../report/html/page/dom.js";
import { DropsScene } from "../../report/html/page/drops.js";
import { CELL, dots, landmarks, placed, shape, xy } from "../../report/html/page/field.js";
import { field, same, setup } from "./setup.js";

const SIDE = 520;
/** @type {DropsReel} */
const NO_REACTION = { game: "drops", end: 0, cracks: [], growths: [] };

/**
 * @typedef {object} Marks
 * @property {Point} [cursor] where the pointer or the keyboard is
 * @property {Point} [picked]
 * @property {Point} [carried] where a dragged piece is, which may be between points
 * @property {Change} [advice] the best change, if it is an improvement
 * @property {Point} [refused]
 * @property {Point[]} [stroke] the points that the brush has crossed since it came down
 */

export class Bench {
  board = new Board(field, SIDE);
  /** For the heat map. */
  under = svg("g", { class: "under" });
  #over = svg("g", { class: "over" });
  /** @type {Marks} */
  #marks = {};
  /** @type {Work} */
  #work = { layout: [], tuning: {} };

  constructor() {
    this.board.layer.before(this.under);
    this.board.layer.after(this.#over);
  }

  get layout() {
    return this.#work.layout;
  }

  draw(work = this.#work) {
    const { layout } = (this.#work = work);
    if (field.game === "ants") {
      const tower = (/** @type {Point} */ point) =>
        placed(point, "tower", shape("tower"), svg("title", {}, `[${point}]`));
      this.board.layer.replaceChildren(...landmarks(field), ...layout.map(tower));
    } else {
      new DropsScene(this.board, layout, NO_REACTION).draw(0, 1);
    }
    this.mark({});
  }

  /** Replaces these marks, and leaves the others. @param {Marks} marks */
  mark(marks) {
    const { cursor, picked, carried, advice, refused, stroke } = Object.assign(this.#marks, marks);
    const range = this.#work.tuning.range ?? setup.scenario.range;
    const aiming = carried ?? (cursor && this.has(cursor) ? cursor : undefined);
    const fixed = field.fixed.filter((point) => this.has(point));
    const drawn = [
      ...fixed.map((point) => placed(point, "pin", svg("circle", { r: this.board.size(0.07, 2) }))),
      aiming && range && placed(aiming, "range", svg("circle", { r: range * CELL })),
      ...(advice && !picked ? this.#advice(advice) : []),
      stroke && dots(stroke, "stroke", this.board.size(0.8, 4)),
      picked && this.#frame(picked, "picked"),
      cursor && this.#frame(cursor, "cursor"),
      refused && this.#frame(refused, "refused"),
      carried && placed(carried, "carried", this.#piece()),
    ];
    this.#over.replaceChildren(...drawn.filter((mark) => mark instanceof Element));
  }

  /** @param {Point} point */
  has(point) {
    return this.layout.some((own) => same(own, point));
  }

  /** Where the pointer is, in rows and columns that need not be whole. @returns {Point} */
  placeOf(/** @type {MouseEvent} */ { clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#toScreen().inverse());
    return [y / CELL, x / CELL];
  }

  /** The point under the pointer, if it is over one. @param {MouseEvent} event */
  pointOf(event) {
    const [row, column] = this.placeOf(event);
    /** @type {Point} */
    const point = [Math.round(row) + 0, Math.round(column) + 0];
    return same(point, onField(point)) && this.board.shows(point) ? point : undefined;
  }

  /** The piece under the pointer. On a fine board its mark is wider than its cell. */
  pieceOf(/** @type {MouseEvent} */ event) {
    const [row, column] = this.placeOf(event);
    const distance = (/** @type {Point} */ point) =>
      Math.max(Math.abs(point[0] - row), Math.abs(point[1] - column));
    const reach = Math.max(0.5, 8 / (CELL * this.#toScreen().a));
    const near = this.layout.filter((point) => distance(point) <= reach && this.board.shows(point));
    return near.sort((a, b) => distance(a) - distance(b)).at(0);
  }

  /** Moves a zoomed view so that it shows the point, and tells if it had to. */
  reveal(/** @type {Point} */ [row, column]) {
    const { view } = this.board;
    const top = clamp(view.top, row - view.rows + 1, row);
    const left = clamp(view.left, column - view.columns + 1, column);
    if (top === view.top && left === view.left) return false;
    this.board.look({ ...view, top, left });
    return true;
  }

  #toScreen() {
    return /** @type {DOMMatrix} */ (/** @type {SVGGElement} */ (this.#over).getScreenCTM());
  }

  #piece() {
    if (field.game === "ants") return shape("tower");
    return svg("circle", { class: "loose-start", r: this.board.size(0.3, 7) });
  }

  /**
   * @param {Point} point
   * @param {string} className
   */
  #frame(point, className) {
    const side = this.board.size(0.94, 18);
    const box = { x: -side / 2, y: -side / 2, width: side, height: side, rx: side / 8 };
    return placed(point, `frame ${className}`, svg("rect", box));
  }

  /** @param {Change} change */
  #advice({ from, to }) {
    const line = from && to && svg("path", { class: "advice-line", d: `M${xy(from)}L${xy(to)}` });
    const end = to ? this.#frame(to, "advice") : from && this.#frame(from, "advice leaving");
    return [line, end];
  }
}

/** The nearest point of the field. @returns {Point} */
export function onField(/** @type {Point} */ [row, column]) {
  const { origin, rows, columns } = field;
  return [clamp(row, origin, origin + rows - 1), clamp(column, origin, origin + columns - 1)];
}
