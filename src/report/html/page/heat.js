// Heat maps: what one game did to the field, and where the best layouts stand on it.

import { Board } from "./board.js";
import { grouped, html, svg } from "./dom.js";
import { cracksOf, startMarks } from "./drops.js";
import { dots, landmarks, placed, pointAt, shape, tile } from "./field.js";

const HEAT_SIDE = 330;
/** The style sheet has a colour for each. */
const SHADES = 7;

/** @typedef {{ point: Point, value: number, label: string, title: string }} Spot */

/**
 * @param {Field} field
 * @param {Point[]} towers
 * @param {AntsReel} reel
 */
export function visitsMap(field, towers, { visits }) {
  const board = new Board(field, HEAT_SIDE);
  const total = visits.reduce((sum, count) => sum + count);
  const spots = visits.map((count, index) => {
    const [point, value] = [pointAt(field, index), (100 * count) / total];
    return {
      point,
      value,
      label: value < 1 ? "" : value.toFixed(0),
      title: `${grouped(count)} visits`,
    };
  });
  const walked = spots.filter(({ value }) => value > 0);
  const isBare = (/** @type {unknown} */ _, /** @type {number} */ end) => visits.at(-end) === 0;
  const fixtures = [
    ...landmarks(field).filter(isBare),
    ...towers.map((tower) => placed(tower, "", shape("tower"))),
  ];
  return paintHeat(board, walked, fixtures, (most) => ["0", `${most.toFixed(0)}% of their time`]);
}

/**
 * @param {Field} field
 * @param {Point[]} starts
 * @param {DropsReel} reel
 */
export function cracksMap(field, starts, reel) {
  const board = new Board(field, HEAT_SIDE);
  const bursts = cracksOf(field, starts, reel).filter(({ second }) => second > 0);
  const spots = bursts.map(({ point, second }) => ({
    point,
    value: second,
    label: `${second}`,
    title: `second ${grouped(second)}`,
  }));
  const cracked = new Set(bursts.map(({ source }) => source));
  const whole = field.waterdrops.filter((_, index) => !cracked.has(index));
  const fixtures = [backdrop(board, whole), ...startMarks(board, starts)];
  return paintHeat(board, spots, fixtures, (most) => ["second 0", grouped(most)]);
}

/**
 * @param {Field} field
 * @param {Point[][]} layouts
 */
export function favouritesMap(field, layouts) {
  const board = new Board(field, HEAT_SIDE);
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  for (const point of layouts.flat()) {
    const value = (spots.get(`${point}`)?.value ?? 0) + 1;
    spots.set(`${point}`, {
      point,
      value,
      label: `${value}`,
      title: `in ${value} of ${layouts.length}`,
    });
  }
  const fixtures = field.game === "ants" ? landmarks(field) : [backdrop(board, field.waterdrops)];
  if (
    layouts.length > 1 &&
    spots.size === layouts.length &&
    layouts.every((layout) => layout.length === 1)
  ) {
    // Every count is 1, so the order says more.
    const ranked = layouts.map(([point], index) => ({
      point,
      value: layouts.length - index,
      label: `${index + 1}`,
      title: `rank ${index + 1}`,
    }));
    return paintHeat(board, ranked, fixtures, (most) => [`rank ${grouped(most)}`, "rank 1"]);
  }
  const ofAll = `of ${grouped(layouts.length)} ${layouts.length > 1 ? "layouts" : "layout"}`;
  return paintHeat(board, [...spots.values()], fixtures, (most) => [
    "0",
    `${grouped(most)} ${ofAll}`,
  ]);
}

/**
 * @param {Board} board
 * @param {Field["waterdrops"]} waterdrops
 */
function backdrop(board, waterdrops) {
  return dots(
    waterdrops.map(({ point }) => point),
    "backdrop",
    board.size(0.4, waterdrops.length > 2000 ? 1.5 : 3),
  );
}

/**
 * @param {Board} board
 * @param {Spot[]} spots
 * @param {Node[]} fixtures
 * @param {(most: number) => string[]} ends labels the scale
 */
function paintHeat(board, spots, fixtures, ends) {
  const most = spots.reduce((most, { value }) => Math.max(most, value), 0);
  const shadeOf = (/** @type {Spot} */ { value }) =>
    Math.max(1, Math.ceil((SHADES * value) / most - 1e-9));
  const shades = Array.from({ length: SHADES }, (_, index) => index + 1);
  const asTile = (/** @type {Spot} */ spot) =>
    placed(
      spot.point,
      `spot shade-${shadeOf(spot)}`,
      tile({}),
      svg("text", { "font-size": board.size(0.3, 9) }, spot.label),
      svg("title", {}, `[${spot.point}]: ${spot.title}`),
    );
  const asDots = (/** @type {number} */ shade) => {
    const points = spots.filter((spot) => shadeOf(spot) === shade).map(({ point }) => point);
    if (spots.length > 500) return [dots(points, `heat shade-${shade}`, board.size(1, 2.5))];
    // The rim keeps the palest shades apart from the floor.
    return [
      dots(points, "heat-rim", board.size(1, 9)),
      dots(points, `heat shade-${shade}`, board.size(0.9, 7.5)),
    ];
  };
  board.layer.replaceChildren(
    ...fixtures,
    ...(board.hasRoomForText ? spots.map(asTile) : shades.flatMap(asDots)),
  );
  if (spots.length === 0) return [board.element];
  const [low, high] = ends(most);
  const ramp = shades.map((shade) => html("i", { class: `shade-${shade}` }));
  return [board.element, html("p", { class: "scale" }, low, html("span", {}, ...ramp), high)];
}
