// Draws the recorded frames of an ant game. The rules are not here: every number comes from the reel.

import { Clips } from "./clips.js";
import { brief, definitions, grouped, html, svg, table, tableRow } from "./dom.js";
import { CELL, landmarks, placed, pointAt, segments, shape, tile } from "./field.js";

/** @import { Board } from "./board.js" */

/** The part of a second in which the ants walk. The towers fire in the rest. */
const WALK = 0.6;
/** Cells smaller than this many pixels have no room for figures. */
const SMALLEST_FOR_FIGURES = 50;
/** More beams than this are drawn thinner, so that they do not hide the ants. */
const MOST_BOLD_BEAMS = 8;

/** @implements {Scene} */
export class AntsScene {
  speed = 5;

  /**
   * @param {Board} board
   * @param {Point[]} towers
   * @param {AntsReel} reel
   */
  constructor(board, towers, reel) {
    this.board = board;
    this.towers = towers;
    this.reel = reel;
    this.clips = new Clips(board.field, reel);
    this.stretches = this.clips.stretches;
    this.isLogarithmic = reel.isWholeLife;
  }

  /**
   * @param {number} second
   * @param {number} phase
   */
  draw(second, phase) {
    const [actors, aims, pheromone] = /** @type {Frame} */ (this.clips.frameAt(second));
    const earlier = this.clips.frameAt(second - 1)?.[0] ?? [];
    const targets = this.towers.map((_, tower) => actors[Number(aims[tower])]?.[5]);
    const beams = this.towers.flatMap((tower, index) =>
      targets[index] && phase >= WALK ? [[tower, targets[index]]] : [],
    );
    const isCrowded = beams.length > MOST_BOLD_BEAMS;
    const [nest, cake] = landmarks(this.board.field);
    cake.classList.toggle(
      "taken",
      actors.some(([, , , , hp, , carries]) => carries && hp !== null),
    );
    this.board.layer.replaceChildren(
      ...this.#scent(pheromone),
      nest,
      cake,
      segments(isCrowded ? [] : beams, "beam glow", 13),
      segments(beams, isCrowded ? "beam crowded" : "beam", this.board.size(0.03, 1)),
      ...this.towers.map((tower, index) => this.#tower(tower, targets[index] ?? [0, 0])),
      ...actors.map((actor, index) => {
        const before = earlier.find(([born]) => born === actor[0]);
        const isNewborn = actor[0] === second;
        return this.#ant(actor, index + 1, before?.[5] ?? (isNewborn ? [0, 0] : actor[5]), phase);
      }),
    );
  }

  /** @param {number} second */
  describe(second) {
    const [actors, , , kills] = /** @type {Frame} */ (this.clips.frameAt(second));
    const rows = actors.map(([, age, level, before, hp, point, carries], index) => {
      const hit = hp === null ? "killed" : hp < before ? `−${grouped(before - hp)}` : "";
      const cells = [
        `${index + 1}`,
        `[${point}]`,
        grouped(age),
        `${level}`,
        hp === null ? "" : grouped(hp),
        hit,
      ];
      return tableRow(cells, hp === null ? "dead" : carries ? "carrier" : "");
    });
    const carrier = actors.findIndex(([, , , , hp, , carries]) => carries && hp !== null);
    const counts = [
      { topic: "Kills so far", text: grouped(kills) },
      { topic: "The cake", text: carrier < 0 ? "in its place" : `with ant ${carrier + 1}` },
    ];
    return [
      html("dl", { class: "figures" }, ...definitions(counts)),
      table(["ant", "point", "age", "level", "HP", "hit"], rows),
    ];
  }

  /** @param {number[]} pheromone */
  #scent(pheromone) {
    const tiles = [];
    for (const [index, amount] of pheromone.entries()) {
      if (amount === 0) continue;
      const point = pointAt(this.board.field, index);
      const opacity = Math.min(0.6, 0.1 + 0.14 * Math.log10(amount));
      const title = svg("title", {}, `Pheromone on [${point}]: ${grouped(amount)}`);
      const figure = this.#figure(amount, { class: "amount", x: -41, y: -34 });
      tiles.push(placed(point, "scent", tile({ "fill-opacity": opacity }), figure, title));
    }
    return tiles;
  }

  /**
   * @param {Point} point
   * @param {Point} target
   */
  #tower(point, target) {
    const reach = svg("circle", { class: "reach", r: this.reel.range * CELL });
    return placed(point, "tower", reach, shape("tower"), shape("barrel", bearing(point, target)));
  }

  /**
   * @param {Actor} actor
   * @param {number} number
   * @param {Point} from
   * @param {number} phase
   */
  #ant([, , level, before, after, to, carries], number, from, phase) {
    const walked = Math.min(1, phase / WALK);
    /** @type {Point} */
    const point = [from[0] + (to[0] - from[0]) * walked, from[1] + (to[1] - from[1]) * walked];
    const hp = phase < WALK ? before : after;
    const body = shape("ant", bearing(from, to));
    if (hp === null) return placed(point, "ant dead", body, shape("death"));
    const tag = this.board.size(0.13, 6.5);
    const bar = { x: -30, y: 36, height: 7, rx: 3.5 };
    return placed(
      point,
      carries ? "ant carrier" : "ant",
      svg("circle", { class: "halo", r: 35 }),
      body,
      ...(carries ? [shape("load")] : []),
      svg("rect", { ...bar, class: "hp-lost", width: 60 }),
      svg("rect", { ...bar, class: "hp", width: (60 * Number(hp)) / this.reel.birthHp[level] }),
      svg("circle", { class: "tag", cx: 31, cy: -31, r: tag }),
      svg("text", { class: "number", x: 31, y: -31, "font-size": 1.4 * tag }, `${number}`),
    );
  }

  /**
   * @param {number} value
   * @param {Record<string, string | number>} attributes
   */
  #figure(value, attributes) {
    return svg(
      "text",
      attributes,
      this.board.pixelsPerCell < SMALLEST_FOR_FIGURES ? "" : brief(value),
    );
  }
}

/**
 * Degrees clockwise from east.
 * @param {Point} from
 * @param {Point} to
 */
function bearing(from, to) {
  return Math.round((Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI);
}
