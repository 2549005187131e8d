// The exact figures of the board, and the command that gives them again.

import { byId, definitions, grouped, html } from "../../report/html/page/dom.js";
import { ask } from "./server.js";
import { capitalised } from "./setup.js";

/** @type {Scored | undefined} */
let last;

/**
 * Resolves to whether the figures came before another change did.
 * @param {Work} work
 * @param {() => void} onScored
 */
export function showScore(work, onScored) {
  byId("score").ariaBusy = "true";
  return ask("score", work, {}, (line) => {
    if ("beyond" in line) {
      byId("beyond").textContent = `With no horizon it ${line.beyond}.`;
      return;
    }
    const { result, goal, label, figures, notes, command } = line;
    showGain(line);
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

/** @param {Scored} scored */
function showGain(scored) {
  const [before, now] = [
    last?.label === scored.label ? last.result.value : null,
    scored.result.value,
  ];
  const gain = before === null || now === null ? 0 : now - before;
  byId("gain").textContent = gain === 0 ? "" : `${gain > 0 ? "+" : "−"}${grouped(Math.abs(gain))}`;
  byId("gain").classList.toggle("loss", gain < 0);
  last = scored;
}
