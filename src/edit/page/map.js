// Keeps the board, the title and the download in step with the scenario as it is tuned and painted.

import { byId, control } from "../../report/html/page/dom.js";
import { fieldOf } from "../../report/html/page/field.js";
import { makeZoomable, stopZooming } from "../../report/html/page/zoom.js";
import { ask } from "./server.js";
import { field, same } from "./setup.js";

/** @import { Board } from "../../report/html/page/board.js" */

/** @type {View | undefined} */
let lastWhole;

/**
 * @param {Tuning} tuning
 * @param {Board} board
 * @param {() => void} repaint
 */
export function showMap(tuning, board, repaint) {
  return ask("scenario", { layout: [], tuning }, {}, ({ scenario, title, toml }) => {
    Object.assign(field, fieldOf(scenario));
    const isResized = !same(lastWhole, board.whole);
    lastWhole = board.whole;
    board.look(isResized ? board.whole : board.view);
    if (isResized) stopZooming(board);
    if (isResized && !board.hasRoomForText) makeZoomable(board, repaint);
    showSize();
    document.title = `${title} · antmill edit`;
    byId("title").textContent = title;
    byId("download-scenario").setAttribute(
      "href",
      `data:application/toml,${encodeURIComponent(toml)}`,
    );
  });
}

export function showSize() {
  control("rows").value = `${field.origin + field.rows - 1}`;
  control("columns").value = `${field.origin + field.columns - 1}`;
}
