// Turns a stroke over the board, and the boxes for its size, into changes of the map.

import { byId, control } from "../../report/html/page/dom.js";
import { listenOn } from "./gestures.js";
import { showSize } from "./map.js";
import { complain, same } from "./setup.js";

/** @import { Bench } from "./bench.js" */

/** The chosen brush on each of these points. @returns {Painting} */
export function brushOn(/** @type {Point[]} */ points) {
  const { value } = /** @type {HTMLInputElement} */ (
    document.querySelector("[name=brush]:checked")
  );
  return { marks: points.map((point) => [point, value]) };
}

/**
 * @param {Bench} bench
 * @param {(painting: Painting) => void} paint
 * @param {(point?: Point) => void} point
 * @param {() => boolean} isPainting
 */
export function setUpPainting(bench, paint, point, isPainting) {
  const surface = byId("surface");
  /** @type {Point[] | undefined} */
  let stroke;

  /** A fast pointer skips points, so it adds all on the way. @param {PointerEvent} event */
  function extend(event) {
    const to = bench.pointOf(event);
    point(to);
    if (!stroke || !to) return;
    const from = stroke.at(-1) ?? to;
    const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = 1; step <= steps; step++) {
      const along = (/** @type {0 | 1} */ axis) =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      if (!same(stroke.at(-1), [along(0), along(1)])) stroke.push([along(0), along(1)]);
    }
    bench.mark({ stroke });
  }

  function lift() {
    stroke = undefined;
    bench.mark({ stroke });
  }

  const on = listenOn(surface, isPainting);
  on("pointerdown", (down) => {
    // The board's zoom would take it for a drag.
    down.stopPropagation();
    lift();
    if (down.button !== 0 || !down.isPrimary) return;
    surface.setPointerCapture(down.pointerId);
    stroke = [];
    extend(down);
  });
  on("pointermove", extend);
  on("pointerup", () => {
    if (stroke?.length) paint(brushOn(stroke));
    lift();
  });
  on("pointercancel", lift);
  on("pointerleave", (event) => event.target === surface && point());
  on("dblclick", (event) => event.stopPropagation());

  control("rows").onchange = control("columns").onchange = () => {
    const size = ["rows", "columns"].map((id) => Number(control(id).value));
    if (size.every((side) => Number.isSafeInteger(side) && side >= 0)) return paint({ size });
    complain("a size must be a whole number");
    showSize();
  };
}
