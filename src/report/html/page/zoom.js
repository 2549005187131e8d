// Zooming and dragging, for boards whose cells are too small to see.

import { byId, clamp } from "./dom.js";

/** @import { Board } from "./board.js" */

const FEWEST_CELLS = 12;

/**
 * @param {Board} board
 * @param {() => void} repaint
 * @param {number} fewest the cells along the longer side, when zoomed in all the way
 */
export function makeZoomable(board, repaint, fewest = FEWEST_CELLS) {
  const { origin, rows, columns } = board.field;
  const longest = Math.max(rows, columns);
  byId("zoom").hidden = false;
  board.element.classList.add("zoomable");

  /**
   * @param {Point} middle
   * @param {number} cells along the longer side
   */
  function lookAt([row, column], cells) {
    const side = Math.min(Math.max(Math.round(cells), fewest), longest);
    const [high, wide] = [Math.min(rows, side), Math.min(columns, side)];
    const top = clamp(row - high / 2, origin, origin + rows - high);
    const left = clamp(column - wide / 2, origin, origin + columns - wide);
    board.look({ top, left, rows: high, columns: wide });
    board.element.classList.toggle("zoomed", side < longest);
    repaint();
  }

  /** The point of the view that lies these shares down and across it. @returns {Point} */
  function within(down = 0.5, across = 0.5) {
    const { top, left, rows, columns } = board.view;
    return [top + down * rows, left + across * columns];
  }

  const span = () => Math.max(board.view.rows, board.view.columns);
  const floor = () => board.axes.children[0].getBoundingClientRect();

  byId("zoom-in").onclick = () => lookAt(within(), span() / 2);
  byId("zoom-out").onclick = () => lookAt(within(), span() * 2);
  board.element.ondblclick = ({ clientX, clientY }) => {
    const { top, left, height, width } = floor();
    lookAt(within((clientY - top) / height, (clientX - left) / width), span() / 3);
  };
  board.element.onpointerdown = (event) => board.element.setPointerCapture(event.pointerId);
  board.element.onpointermove = ({ pointerId, movementX, movementY }) => {
    if (!board.element.hasPointerCapture(pointerId)) return;
    const { height, width } = floor();
    lookAt(within(0.5 - movementY / height, 0.5 - movementX / width), span());
  };
}

/** @param {Board} board */
export function stopZooming({ element }) {
  byId("zoom").hidden = true;
  element.classList.remove("zoomable", "zoomed");
  element.ondblclick = element.onpointerdown = element.onpointermove = null;
}
