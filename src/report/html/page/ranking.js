// The list of layouts, each with a small picture.

import { byId, html, svg } from "./dom.js";
import { CELL, dots } from "./field.js";

/** A picture is too small to show more waterdrops than this. */
const MOST_PICTURED = 300;

/**
 * @param {Field} field
 * @param {Entry[]} entries
 * @param {(entry: number) => void} select
 */
export function listEntries(field, entries, select) {
  const items = entries.map(({ label, name, layout, score, detail, badges }, index) => {
    const text = html(
      "span",
      { class: "text" },
      ...(name ? [html("span", { class: "name" }, name)] : []),
      html("span", { class: "score" }, score, ...badges.map(badge)),
      html("small", {}, detail),
    );
    const button = html(
      "button",
      { "data-entry": index },
      html("span", { class: "label" }, label),
      picture(field, layout),
      text,
    );
    button.onclick = () => select(index);
    button.onkeydown = (event) => {
      const next =
        items[index + (event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : NaN)];
      if (!next) return;
      event.preventDefault();
      next.querySelector("button")?.focus();
      next.querySelector("button")?.click();
    };
    return html("li", {}, button);
  });
  byId("entries").replaceChildren(...items);
}

/** @param {string} word */
export function badge(word) {
  return html("span", { class: `badge ${word}` }, word);
}

/**
 * @param {Field} field
 * @param {Point[]} layout
 */
function picture({ game, origin, rows, columns, waterdrops }, layout) {
  const side = Math.max(rows, columns) * CELL;
  const [corner, rim] = [(origin - 0.5) * CELL, side * 0.06];
  const floor = {
    x: corner - rim,
    y: corner - rim,
    width: columns * CELL + 2 * rim,
    height: rows * CELL + 2 * rim,
  };
  const stride = Math.ceil(waterdrops.length / MOST_PICTURED);
  const sample = waterdrops.filter((_, index) => index % stride === 0).map(({ point }) => point);
  const marks =
    game === "ants"
      ? [
          dots([[0, 0]], "nest", 0.7 * CELL),
          dots([[rows - 1, columns - 1]], "cake", 0.7 * CELL),
          dots(layout, "tower", 0.84 * CELL),
        ]
      : [
          dots(sample, "backdrop", Math.max(0.6 * CELL, side / 36)),
          dots(layout, "start", Math.max(0.8 * CELL, side / 8)),
        ];
  const viewBox = `${floor.x} ${floor.y} ${floor.width} ${floor.height}`;
  return svg(
    "svg",
    { class: "picture", viewBox, "aria-hidden": "true" },
    svg("rect", { class: "floor", ...floor, rx: rim }),
    ...marks,
  );
}
