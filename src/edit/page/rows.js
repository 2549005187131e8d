// Lists of layouts, in which a row puts its layout on the board.

import { html } from "../../report/html/page/dom.js";
import { badge, picture } from "../../report/html/page/ranking.js";
import { field, same } from "./setup.js";

/**
 * @param {ShownRow} row
 * @param {(layout: Point[]) => void} open
 * @param {string} verb what the button beside the row does
 * @param {(layout: Point[]) => void} act
 */
export function rowItem({ layout, result, legal }, open, verb, act) {
  const score = html("b", {}, result.score, ...(legal ? [] : [badge("illegal")]));
  const text = html("span", {}, score, html("small", {}, result.text));
  const attributes = { "data-layout": JSON.stringify(layout), title: "Put it on the board" };
  const [button, beside] = [
    html("button", attributes, picture(field, layout), text),
    html("button", { class: "beside" }, verb),
  ];
  button.onclick = () => open(layout);
  beside.onclick = () => act(layout);
  return html("li", {}, button, beside);
}

/** Marks the rows that hold the board's layout. @param {Point[]} layout */
export function markRows(layout) {
  for (const button of document.querySelectorAll("[data-layout]")) {
    button.ariaCurrent = `${same(JSON.parse(button.getAttribute("data-layout") ?? ""), layout)}`;
  }
}
