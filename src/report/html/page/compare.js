// A second layout on the board of the selected one.

import { html, svg } from "./dom.js";
import { placed } from "./field.js";

/** @import { Board } from "./board.js" */

/** @param {Entry} entry */
export function nameOf({ name, label }) {
  return name ?? (label ? `Rank ${label}` : "Replay");
}

/**
 * Marks the points in which two layouts differ, and returns the legend of those marks.
 * @param {Board} board
 * @param {Entry} selected
 * @param {Entry | undefined} rival
 */
export function compare(board, selected, rival) {
  board.overlay.replaceChildren();
  if (!rival || rival === selected) return [];
  const sides = [
    { kind: "own", entry: selected, other: rival },
    { kind: "rival", entry: rival, other: selected },
  ];
  const side = board.size(0.86, 14);
  const square = { x: -side / 2, y: -side / 2, width: side, height: side, rx: side / 5 };
  return sides.map(({ kind, entry, other }) => {
    const shared = new Set(other.layout.map(String));
    const points = entry.layout.filter((point) => !shared.has(`${point}`));
    board.overlay.append(
      ...points.map((point) => placed(point, `only ${kind}`, svg("rect", square))),
    );
    const where = points.map((point) => `[${point}]`).join(" ") || "no point";
    return html(
      "p",
      {},
      html("i", { class: `only ${kind}` }),
      html("strong", {}, nameOf(entry)),
      ` (${entry.score}, ${entry.detail}) alone has ${where}`,
    );
  });
}
