// Lists of layouts, in which a row puts its layout on the board.

import { byId, html } from "../../report/html/page/dom.js";
import { badge, picture } from "../../report/html/page/ranking.js";
import { field, same } from "./setup.js";

/**
 * @param {string} id of the list
 * @param {ShownRow[]} rows
 * @param {Point[]} current the board's layout
 * @param {(layout: Point[]) => void} open
 * @param {string} verb what the button beside each row does
 * @param {(layout: Point[], button: HTMLElement) => void} act
 */
export function listRows(id, rows, current, open, verb, act) {
  const buttons = () => [...byId(id).querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button === document.activeElement);
  byId(id).replaceChildren(...rows.map((row) => rowItem(row, open, verb, act)));
  markRows(current);
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1) ?? byId("keep")).focus();
}

/** @type {(row: ShownRow, open: (layout: Point[]) => void, verb: string, act: (layout: Point[], button: HTMLElement) => void) => Element} */
function rowItem({ layout, result, legal }, open, verb, act) {
  const score = html("b", {}, result.score, ...(legal ? [] : [badge("illegal")]));
  const text = html("span", {}, score, html("small", {}, result.text));
  const attributes = { "data-layout": JSON.stringify(layout), title: "Put it on the board" };
  const [button, beside] = [
    html("button", attributes, picture(field, layout), text),
    html("button", { class: "beside" }, verb),
  ];
  button.onclick = () => open(layout);
  // The second click of a double one may land on the next row.
  beside.onclick = ({ detail }) => detail > 1 || act(layout, beside);
  return html("li", {}, button, beside);
}

/** Marks the rows that hold the board's layout. @param {Point[]} layout */
export function markRows(layout) {
  for (const button of document.querySelectorAll("[data-layout]")) {
    button.ariaCurrent = `${same(JSON.parse(button.getAttribute("data-layout") ?? ""), layout)}`;
  }
}
