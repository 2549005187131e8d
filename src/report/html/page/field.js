// The map or board of a scenario, and the shapes that stand on it.

import { svg } from "./dom.js";

/** The side of a cell in drawing units. The point `[row,column]` is at that many cells from 0. */
export const CELL = 100;

/**
 * @param {Scenario} scenario
 * @returns {Field}
 */
export function fieldOf(scenario) {
  const { game, fixed, forbidden } = scenario;
  const bare = { game, fixed, forbidden, rocks: [], waterdrops: [] };
  if (game === "ants") {
    const { n, m, rocks = [] } = scenario;
    return { ...bare, origin: 0, rows: n + 1, columns: m + 1, rocks };
  }
  /** @type {Field["waterdrops"]} */
  const waterdrops = scenario.drops.map(([row, column, size]) => ({ point: [row, column], size }));
  return { ...bare, origin: 1, rows: scenario.rows, columns: scenario.cols, waterdrops };
}

/**
 * The point with this index, counted row after row.
 * @param {Field} field
 * @param {number} index
 * @returns {Point}
 */
export function pointAt({ origin, columns }, index) {
  return [origin + Math.floor(index / columns), origin + (index % columns)];
}

/** @param {Point} point */
export function xy([row, column]) {
  return `${Math.round(column * CELL)} ${Math.round(row * CELL)}`;
}

/**
 * A group whose origin is the middle of a cell.
 * @param {Point} point
 * @param {string} className
 * @param {Node[]} children
 */
export function placed(point, className, ...children) {
  return svg("g", { class: className, transform: `translate(${xy(point)})` }, ...children);
}

/** @param {string} id of a shape in the page's `defs` */
export function shape(id, degrees = 0) {
  return svg("use", { href: `#${id}`, transform: `rotate(${degrees})` });
}

/** A square that nearly fills a cell. @param {Record<string, string | number>} attributes */
export function tile(attributes) {
  return svg("rect", { x: -47, y: -47, width: 94, height: 94, rx: 10, ...attributes });
}

/**
 * Any number of round dots as one element.
 * @param {Point[]} points
 * @param {string} className
 * @param {number} width
 */
export function dots(points, className, width) {
  const d = points.map((point) => `M${xy(point)}h0`).join("");
  return svg("path", { class: `dots ${className}`, d, "stroke-width": width });
}

/**
 * Any number of lines as one element.
 * @param {Point[][]} ends
 * @param {string} className
 * @param {number} width
 */
export function segments(ends, className, width) {
  const d = ends.map(([from, to]) => `M${xy(from)}L${xy(to)}`).join("");
  return svg("path", { class: `dots ${className}`, d, "stroke-width": width });
}

/** The nest and the cake of an ant map. @param {Field} field */
export function landmarks(field) {
  return [
    placed([0, 0], "nest", shape("nest")),
    placed([field.rows - 1, field.columns - 1], "cake", shape("cake")),
  ];
}
