// Turns the mouse, fingers and keys on the board into four acts: point, press, pick and drop.

import { onField } from "./bench.js";
import { field, same } from "./setup.js";

/** @import { Bench } from "./bench.js" */

/**
 * @typedef {object} Acts
 * @property {(point?: Point) => void} point the cursor is here, or nowhere
 * @property {(point: Point) => void} press a click
 * @property {(point?: Point) => void} pick this piece, or none
 * @property {(change: Change) => void} drop
 */

/** A pointer that moves less than this many pixels is still. */
const SLACK = 6;
const HOLD_MS = 350;
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Listens before the board's own zoom does, for as long as `isActive`.
 * @param {HTMLElement} surface
 * @param {() => boolean} isActive
 * @returns {<K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) => void}
 */
export function listenOn(surface, isActive) {
  const options = { capture: true, passive: false };
  return (type, listener) =>
    surface.addEventListener(type, (event) => isActive() && listener(event), options);
}

/**
 * Leaves the board's zoom the drags that begin on no piece.
 * @param {HTMLElement} surface
 * @param {Bench} bench
 * @param {Acts} acts
 * @param {() => boolean} isEditing
 */
export function followPointer(surface, bench, acts, isEditing) {
  /** @type {{ down: PointerEvent, piece?: Point, timer: number, isHeld: boolean, hasMoved: boolean } | undefined} */
  let grip;

  const on = listenOn(surface, isEditing);

  function hold() {
    if (!grip?.piece || grip.isHeld) return;
    grip.isHeld = true;
    acts.pick(grip.piece);
  }

  function release() {
    clearTimeout(grip?.timer);
    grip = undefined;
    bench.mark({ carried: undefined });
  }

  on("pointerdown", (down) => {
    release();
    if (down.button !== 0 || !down.isPrimary) return;
    const [piece, timer] = [bench.pieceOf(down), window.setTimeout(hold, HOLD_MS)];
    grip = { down, piece, timer, isHeld: false, hasMoved: false };
    if (!piece) return;
    down.stopPropagation();
    surface.setPointerCapture(down.pointerId);
  });
  // A finger scrolls the page, unless it came down on a piece.
  on("touchstart", (event) => grip?.piece && event.preventDefault());
  on("pointermove", (event) => {
    if (grip) {
      const { clientX, clientY } = grip.down;
      grip.hasMoved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLACK;
    }
    if (grip?.piece && grip.hasMoved) {
      hold();
      bench.mark({ carried: bench.placeOf(event) });
    }
    const piece = grip ? undefined : bench.pieceOf(event);
    surface.classList.toggle("on-piece", piece !== undefined);
    acts.point(piece ?? bench.pointOf(event));
  });
  on("pointerup", (event) => {
    if (!grip) return;
    const [{ piece, isHeld, hasMoved }, to] = [grip, bench.pointOf(event)];
    release();
    const pressed = piece ?? to;
    if (!isHeld && !hasMoved && pressed) acts.press(pressed);
    else if (piece && hasMoved && !to) acts.pick();
    else if (piece && hasMoved && to && !same(to, piece)) acts.drop({ from: piece, to });
  });
  on("pointercancel", release);
  on("pointerleave", (event) => event.target === surface && acts.point());
  on("contextmenu", (event) => {
    const piece = bench.pieceOf(event);
    if (!piece) return;
    event.preventDefault();
    if (grip) hold();
    else acts.pick(piece);
  });
  // Two clicks are two edits, and no zoom.
  on("dblclick", (event) => event.stopPropagation());
  on("keydown", (event) => event.key === "Escape" && release());
}

/**
 * @param {HTMLElement} surface
 * @param {Bench} bench
 * @param {Acts} acts
 * @param {() => boolean} isEditing
 */
export function followKeys(surface, bench, acts, isEditing) {
  let cursor = onField([field.origin + 1, field.origin + 1]);
  surface.addEventListener("focus", () => surface.matches(":focus-visible") && acts.point(cursor));
  surface.addEventListener("blur", () => acts.point());
  surface.addEventListener("pointermove", (event) => (cursor = bench.pointOf(event) ?? cursor));
  surface.addEventListener("keydown", (event) => {
    if (!isEditing() || event.ctrlKey || event.altKey || event.metaKey) return;
    const [arrow, stride] = [ARROWS[event.key], event.shiftKey ? 10 : 1];
    const { layout } = bench;
    cursor = onField(cursor);
    if (arrow) {
      cursor = onField([cursor[0] + stride * arrow[0], cursor[1] + stride * arrow[1]]);
    } else if (event.key.toLowerCase() === "n") {
      const at = layout.findLastIndex((point) => same(point, cursor));
      cursor = layout[(at + 1) % layout.length] ?? cursor;
    } else if (event.key === " " || event.key === "Enter") {
      acts.press(cursor);
    } else if (event.key.toLowerCase() === "p") {
      acts.pick(cursor);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      acts.drop({ from: cursor, to: null });
    } else {
      return;
    }
    event.preventDefault();
    acts.point(cursor);
  });
}
