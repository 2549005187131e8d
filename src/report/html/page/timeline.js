// The recorded seconds of a game, laid end to end. A place counts them from 0.

import { grouped, html, powerOfTen } from "./dom.js";

/** The positions of a slider on a log scale. */
const LOG_NOTCHES = 10_000;

export class Timeline {
  /** @param {Stretch[]} stretches */
  constructor(stretches) {
    this.stretches = stretches;
    this.lastPlace = stretches.reduce((sum, [first, last]) => sum + last - first + 1, -1);
    this.end = stretches[stretches.length - 1][1];
    this.lastNotch = this.lastPlace;
  }

  /** The slider's position for a place. @param {number} place */
  notchOf(place) {
    return place;
  }

  /** @param {number} notch */
  placeAtNotch(notch) {
    return notch;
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
    if (this.stretches.length === 1) return [];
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

/** Its slider spans the whole game on a log scale, and snaps to the seconds that were recorded. */
export class LogTimeline extends Timeline {
  lastNotch = LOG_NOTCHES;

  /** @param {number} place */
  notchOf(place) {
    return Math.round(LOG_NOTCHES * this.#share(this.secondAt(place)));
  }

  /** @param {number} notch */
  placeAtNotch(notch) {
    if (notch === LOG_NOTCHES) return this.lastPlace;
    return this.placeOf(Math.round(Math.expm1((Math.log1p(this.end) * notch) / LOG_NOTCHES)));
  }

  /** What was recorded, above the powers of ten. */
  bars() {
    const percent = (/** @type {number} */ second) => 100 * this.#share(second);
    const bands = this.stretches.map(([first, last]) => {
      const style = `left: ${percent(first)}%; width: ${percent(last + 1) - percent(first)}%`;
      return html("i", { style });
    });
    const decades = Math.floor(Math.log10(this.end));
    const labels = Array.from({ length: decades + 1 }, (_, power) => {
      const rank = decades > 6 && power % 3 ? "minor" : "";
      return html("b", { class: rank, style: `left: ${percent(10 ** power)}%` }, powerOfTen(power));
    });
    return [
      html(
        "div",
        {
          class: "decades",
          title: "Seconds, on a log scale. The band marks those that were recorded.",
        },
        ...bands,
        ...labels,
      ),
    ];
  }

  /** @param {number} second */
  #share(second) {
    return Math.min(1, Math.log1p(second) / Math.log1p(this.end));
  }
}
