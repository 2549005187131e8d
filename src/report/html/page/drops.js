// Draws a recorded chain reaction. The reel says when each waterdrop grew or cracked, and how far
// each small drop flew.

import { definitions, grouped, html, svg, table, tableRow } from "./dom.js";
import { dots, placed, segments } from "./field.js";

/** @import { Board } from "./board.js" */

const HEADINGS = [
  { down: 0, across: 1 }, // east
  { down: 1, across: 0 }, // south
  { down: 0, across: -1 }, // west
  { down: -1, across: 0 }, // north
];
const MOST_LISTED = 6;
/** Playing a whole reaction takes about this many seconds. */
const RUNNING_TIME = 20;

/**
 * Every crack in order of time, the starts first.
 * @param {Field} field
 * @param {Point[]} starts
 * @param {DropsReel} reel
 * @returns {Crack[]}
 */
export function cracksOf({ waterdrops }, starts, { cracks }) {
  const unpacked = [];
  for (let at = 0, second = 0; at < cracks.length; at += 6) {
    const [wait, source, ...flights] = cracks.slice(at, at + 6);
    const point = waterdrops[source]?.point ?? starts[source - waterdrops.length];
    unpacked.push({ second: (second += wait), source, point, flights });
  }
  return unpacked;
}

/**
 * @param {Board} board
 * @param {Point[]} starts
 */
export function startMarks(board, starts) {
  return [dots(starts, "start", board.size(0.62, 13)), dots(starts, "hole", board.size(0.3, 6))];
}

/** @implements {Scene} */
export class DropsScene {
  /**
   * @param {Board} board
   * @param {Point[]} starts
   * @param {DropsReel} reel
   */
  constructor(board, starts, reel) {
    this.board = board;
    this.starts = starts;
    this.growths = reel.growths;
    this.cracks = cracksOf(board.field, starts, reel);
    /** @type {Stretch[]} */
    this.stretches = [[0, reel.end]];
    this.speed = Math.max(2, reel.end / RUNNING_TIME);
  }

  /**
   * @param {number} second
   * @param {number} phase
   */
  draw(second, phase) {
    const { board } = this;
    const now = second - 1 + phase;
    const sizes = this.#sizes(now);
    const all = board.field.waterdrops.map(({ point }, index) => ({ point, size: sizes[index] }));
    const visible = all.filter(({ point }) => board.shows(point));
    const ofSize = (/** @type {number} */ wanted) =>
      visible.filter(({ size }) => size === wanted).map(({ point }) => point);
    const paths = this.#paths(now);
    const flying = paths.filter((path) => path.flies);
    // On a large board a crack glows for as long as its small drops take to move a few pixels.
    const glow = Math.max(1, 12 / board.pixelsPerCell);
    const fresh = this.cracks.filter((crack) => crack.second <= now && crack.second > now - glow);
    const crowding = visible.length > 2000 ? 0.45 : 1;
    const labelled = board.hasRoomForText ? visible.filter(({ size }) => size > 0) : [];
    board.layer.replaceChildren(
      segments(
        paths.map(({ from, to }) => [from, to]),
        "trail",
        board.size(0.06, crowding),
      ),
      dots(
        fresh.map(({ point }) => point),
        "burst",
        board.size(0.96, 20 * crowding),
      ),
      dots(ofSize(0), "cracked", board.size(0.24, 4 * crowding)),
      ...startMarks(board, this.starts),
      ...[1, 2, 3, 4].map((size) =>
        dots(
          ofSize(size),
          `water size-${size}${crowding < 1 ? " crowded" : ""}`,
          board.size(0.42 + 0.1 * size, (3.5 + size) * crowding),
        ),
      ),
      ...labelled.map(({ point, size }) =>
        placed(point, `size size-${size}`, svg("text", {}, `${size}`)),
      ),
      segments(
        flying.map(({ tail, to }) => [tail, to]),
        "tail",
        board.size(0.1, 2 * crowding),
      ),
      dots(
        flying.map(({ to }) => to),
        "flying",
        board.size(0.22, Math.max(3, 5 * crowding)),
      ),
    );
  }

  /** @param {number} second */
  describe(second) {
    const cracked = this.cracks.filter((crack) => crack.second > 0 && crack.second <= second);
    const flying = this.#paths(second).filter((path) => path.flies);
    const counts = [
      {
        topic: "Cracked so far",
        text: `${grouped(cracked.length)} of ${grouped(this.board.field.waterdrops.length)}`,
      },
      { topic: "Small drops flying", text: grouped(flying.length) },
    ];
    const latest = cracked.slice(-MOST_LISTED).reverse();
    const rows = latest.map((crack) =>
      tableRow([`[${crack.point}]`, grouped(crack.second)], crack.second === second ? "fresh" : ""),
    );
    return [
      html("dl", { class: "figures" }, ...definitions(counts)),
      table(["latest cracks", "second"], rows),
    ];
  }

  /** Each waterdrop's size, or 0 once it has cracked. @param {number} now */
  #sizes(now) {
    const sizes = this.board.field.waterdrops.map(({ size }) => size);
    for (let at = 0, second = 0; at < this.growths.length; at += 3) {
      second += this.growths[at];
      if (second <= now) sizes[this.growths[at + 1]] = this.growths[at + 2];
    }
    for (const { second, source } of this.cracks) {
      if (second > 0 && second <= now) sizes[source] = 0;
    }
    return sizes;
  }

  /** The way that each small drop has come. @param {number} now */
  #paths(now) {
    const tailLength = Math.max(0.45, 9 / this.board.pixelsPerCell);
    const cracks = this.cracks.filter((crack) => crack.second <= now);
    return cracks.flatMap(({ second, point: from, flights }) =>
      HEADINGS.map(({ down, across }, heading) => {
        /** @type {(distance: number) => Point} */
        const after = (distance) => [from[0] + down * distance, from[1] + across * distance];
        const flown = Math.min(now - second, flights[heading]);
        return {
          from,
          to: after(flown),
          tail: after(Math.max(0, flown - tailLength)),
          flies: flown < flights[heading],
        };
      }),
    );
  }
}
