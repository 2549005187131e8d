// The recorded seconds of a game, laid end to end. A place counts them from 0.

import { grouped, html } from "./dom.js";

export class Timeline {
  /** @param {Stretch[]} stretches */
  constructor(stretches) {
    this.stretches = stretches;
    this.lastPlace = stretches.reduce((sum, [first, last]) => sum + last - first + 1, -1);
    this.end = stretches[stretches.length - 1][1];
  }

  /** @param {number} place */
  secondAt(place) {
    for (const [first, last] of this.stretches) {
      if (place <= last - first) return first + place;
      place -= last - first + 1;
    }
    return this.end;
  }

  /** The place of the recorded second that is nearest. @param {number} second */
  placeOf(second) {
    let [nearest, least, passed] = [0, Infinity, 0];
    for (const [first, last] of this.stretches) {
      const distance = Math.max(first - second, second - last, 0);
      if (distance < least)
        [nearest, least] = [passed + Math.min(Math.max(second, first), last) - first, distance];
      passed += last - first + 1;
    }
    return nearest;
  }

  /** A bar for each stretch, as wide as its part of the slider. */
  bars() {
    return this.stretches.map(([first, last]) => {
      const title = `Seconds ${grouped(first)} to ${grouped(last)}`;
      return html(
        "span",
        { title, style: `flex-grow: ${last - first + 1}` },
        html("span", {}, grouped(first)),
      );
    });
  }
}
