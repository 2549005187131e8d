// The list of layouts, each with a small picture.

import { byId, clamp, control, grouped, html, svg } from "./dom.js";
import { CELL, dots } from "./field.js";

/** A picture is too small to show more waterdrops than this. */
const MOST_PICTURED = 300;

/**
 * @param {Field} field
 * @param {Entry[]} entries
 * @param {(entry: number) => void} select
 * @param {(entry: number) => void} compareWith
 */
export function listEntries(field, entries, select, compareWith) {
  const items = entries.map(({ label, name, layout, score, detail, badges }, index) => {
    const points = layout.map((point) => `[${point}]`).join(" ");
    const text = html(
      "span",
      { class: "text" },
      ...(name ? [html("span", { class: "name" }, name)] : []),
      html("span", { class: "score" }, score, ...badges.map(badge)),
      html("small", {}, detail),
      html("small", { class: "points" }, points),
    );
    const button = html(
      "button",
      { "data-entry": index, tabindex: -1 },
      html("span", { class: "label" }, label),
      picture(field, layout),
      text,
    );
    button.onclick = (event) => (event.shiftKey ? compareWith : select)(index);
    return html("li", {}, button);
  });
  byId("entries").replaceChildren(...items);
  byId("entries").onkeydown = moveInList;
  byId("filter").oninput = () => {
    const words = wordsOf(control("filter").value);
    const isListed = matches(entries, words);
    items.forEach((item, index) => (item.hidden = !isListed[index]));
    const count = listedButtons().length;
    byId("matches").textContent = words.length
      ? `${grouped(count)} of ${grouped(items.length)}`
      : "";
    placeTabStop();
  };
}

/** The list is one stop for the tab key: its selected row, or else the first that is listed. */
export function placeTabStop() {
  const listed = listedButtons();
  const stop = listed.find((button) => button.ariaCurrent === "true") ?? listed[0];
  for (const button of byId("entries").querySelectorAll("button")) {
    button.tabIndex = button === stop ? 0 : -1;
  }
}

function listedButtons() {
  return [...byId("entries").querySelectorAll("button")].filter((it) => !it.parentElement?.hidden);
}

/** @param {KeyboardEvent} event */
function moveInList(event) {
  const listed = listedButtons();
  const stride = new Map([
    ["ArrowDown", 1],
    ["ArrowUp", -1],
    ["PageDown", 10],
    ["PageUp", -10],
  ]).get(event.key);
  if (!stride) return;
  event.preventDefault();
  const from = listed.findIndex((button) => button === event.target);
  const next = listed[clamp(from + stride, 0, listed.length - 1)];
  next.focus();
  next.click();
}

/** The words of a filter, with each point as `[1,2]`. @param {string} text */
function wordsOf(text) {
  const plain = text.toLowerCase().replace(/[[(]+\s*(\d+)\s*,\s*(\d+)\s*[\])]+,?/g, " [$1,$2] ");
  return plain.split(/\s+/).filter(Boolean);
}

/**
 * If some rows have the text as whole words in a row, as `plan 1` is not in `plan 12`, only those
 * match. Otherwise each word may stand anywhere.
 * @param {Entry[]} entries
 * @param {string[]} words
 */
function matches(entries, words) {
  const isPoint = (/** @type {string} */ word) => /^\[\d+,\d+\]$/.test(word);
  const [points, phrase] = [words.filter(isPoint), words.filter((it) => !isPoint(it)).join(" ")];
  const hasPhrase = entries.map(
    (entry) =>
      points.every((point) => has(entry, point)) &&
      textsOf(entry).some((text) => spaced(text).includes(spaced(phrase))),
  );
  if (/\p{L}/u.test(phrase) && hasPhrase.includes(true)) return hasPhrase;
  return entries.map((entry) => words.every((word) => has(entry, word)));
}

/** Its words, each between two spaces. @param {string} text */
function spaced(text) {
  return ` ${text.replace(/,(?=\d{3})/g, "")} `.replace(/[^\p{L}\p{N}]+/gu, " ");
}

/** @param {Entry} entry */
function textsOf({ name, score, detail, badges, words, notes }) {
  const texts = [name ?? "", score, detail, ...badges, ...words, ...notes.map(({ text }) => text)];
  return texts.map((text) => text.toLowerCase());
}

/**
 * @param {Entry} entry
 * @param {string} word
 */
function has(entry, word) {
  return (
    entry.layout.some((point) => word === `[${point}]` || word === `${point}`) ||
    textsOf(entry).some((text) => text.includes(word) || text.replaceAll(",", "").includes(word))
  );
}

/** @param {string} word */
export function badge(word) {
  return html("span", { class: `badge ${word}` }, word);
}

/**
 * @param {Field} field
 * @param {Point[]} layout
 */
export function picture({ game, origin, rows, columns, rocks, waterdrops }, layout) {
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
          dots(rocks, "rock", 0.84 * CELL),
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
