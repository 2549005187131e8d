// The exact figures of the board, and the command that gives them again.

import { byId, definitions, html } from "../../report/html/page/dom.js";
import { ask } from "./server.js";
import { capitalised, same, verdict } from "./setup.js";

/** The latest board that was scored and keeps the rules. @type {(Work & { outcome: unknown }) | undefined} */
let last;

/**
 * Resolves to whether the figures came before another change did.
 * @param {Work} work
 * @param {() => void} onScored
 */
export function showScore(work, onScored) {
  byId("score").ariaBusy = "true";
  const isComparable = same(last?.tuning, work.tuning) && !same(last?.layout, work.layout);
  const before = isComparable ? last?.outcome : undefined;
  return ask("score", work, { before }, (line) => {
    if ("beyond" in line) {
      byId("beyond").textContent = `With no horizon it ${line.beyond}.`;
      return;
    }
    const { result, outcome, isPossible, margin, goal, label, figures, notes, command } = line;
    showGain(isPossible, isComparable ? margin : undefined);
    if (isPossible) last = { ...work, outcome };
    byId("goal").textContent = goal;
    byId("score-label").textContent = label;
    byId("score-value").textContent = result.score;
    byId("fate").textContent = `${capitalised(result.text)}.`;
    byId("beyond").textContent = "";
    byId("score-figures").replaceChildren(...definitions(figures));
    byId("notes").replaceChildren(
      ...notes.map(({ topic, text }) => html("p", { class: topic.toLowerCase() }, text)),
    );
    byId("reproduce").textContent = command;
    byId("score").ariaBusy = "false";
    onScored();
  });
}

/**
 * @param {boolean} isPossible
 * @param {Margin | null} [margin] null for a tie, and none if there is nothing to compare with
 */
function showGain(isPossible, margin) {
  let [text, kind] = [margin === null ? "No better and no worse." : "", ""];
  if (margin) [text, kind] = [`${capitalised(verdict(margin))}.`, margin.better ? "gain" : "loss"];
  if (!isPossible) [text, kind] = ["Illegal, so it ranks below every legal layout.", "loss"];
  [byId("gain").textContent, byId("gain").className] = [text, kind];
}
