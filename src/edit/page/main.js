// Joins the parts of the editor. The server decides what is legal and what it scores.

import { byId, confirmOn, control, copyText, html } from "../../report/html/page/dom.js";
import { Bench } from "./bench.js";
import { Best } from "./best.js";
import { followKeys, followPointer } from "./gestures.js";
import { Heat } from "./heat.js";
import { Steps, readAddress, tidy } from "./history.js";
import { Kept } from "./kept.js";
import { showMap, showSize } from "./map.js";
import { brushOn, setUpPainting } from "./paint.js";
import { Replay } from "./replay.js";
import { markRows } from "./rows.js";
import { showScore } from "./score.js";
import { Search } from "./search.js";
import { ask } from "./server.js";
import { complain, count, field, inWords, piece, same, verdict } from "./setup.js";
import { setUpTuning, showTuning } from "./tuning.js";

const MODES = /** @type {const} */ (["edit", "paint", "replay"]);
/** @typedef {(typeof MODES)[number]} Mode */

/** @type {Steps} */
const steps = new Steps(
  (before) => show(!same(before.tuning, steps.now.tuning)),
  (layout, isKept) => kept.set(layout, isKept),
);
const now = () => steps.now;
const open = (/** @type {Point[]} */ layout) => inTurn(() => steps.push({ layout }));
const bench = new Bench();
const heat = new Heat(bench);
const replay = new Replay(bench.board);
const best = new Best(now, (advice) => bench.mark({ advice }), change);
const kept = new Kept(now, open, (dropped) => inTurn(() => steps.push({ dropped })));
const search = new Search(now, open, (layout, button) => keep(() => layout, button));

/** The piece whose heat map is shown: its point, or null for a new one. @type {Point | null | undefined} */
let picked;
/** @type {Point | undefined} */
let cursor;
/** @type {Mode} */
let mode = "edit";
let edits = Promise.resolve();

/** Each edit starts from the result of the one before. @param {() => unknown} edit */
function inTurn(edit) {
  const begin = async () => {
    complain();
    bench.mark({ refused: undefined });
    await edit();
  };
  edits = edits.then(begin).catch(complain);
}

/** @param {Change} wanted */
function change(wanted) {
  inTurn(() =>
    ask("change", now(), wanted, ({ layout }) => steps.push({ layout })).catch((refusal) => {
      bench.mark({ refused: wanted.to ?? wanted.from ?? undefined });
      throw refusal;
    }),
  );
}

/** @param {Painting} painting */
function paint(painting) {
  inTurn(async () => {
    let work = now();
    await ask("paint", work, painting, ({ layout, ...map }) => {
      work = { layout, tuning: tidy({ ...work.tuning, ...map }) };
    }).finally(showSize);
    await steps.push(work);
  });
}

/**
 * @param {() => Point[]} layout
 * @param {HTMLElement} button
 */
function keep(layout, button) {
  inTurn(() => {
    kept.set(layout(), true);
    confirmOn(button, "Kept");
  });
}

/** @param {string} text */
function paste(text) {
  inTurn(async () => {
    await ask("read", now(), { text }, ({ layout }) => steps.push({ layout }));
    control("paste").value = "";
  });
}

/** @param {Work} work which the server may refuse */
async function propose(work) {
  try {
    await ask("check", work, {});
    await steps.push(work);
  } finally {
    showTuning(now().tuning);
  }
}

/** @param {boolean} isRetuned */
async function show(isRetuned) {
  const work = now();
  pick();
  best.forget();
  byId("score").ariaBusy = "true";
  if (isRetuned) await showMap(work.tuning, bench.board, repaint).catch(complain);
  bench.draw(work);
  showScore(work, () => best.consider(work)).catch(complain);
  if (mode === "replay") replay.open(work);
  if (isRetuned) {
    showTuning(work.tuning);
    search.retune();
    kept.rank();
  }
  markRows(work.layout);
  const placed = work.layout.length;
  const noun = (count ?? placed) === 1 ? piece : `${piece}s`;
  byId("placed").textContent = `${placed}${count === undefined ? "" : ` of ${count}`} ${noun}`;
  byId("where").ariaDisabled = `${placed >= (count ?? Infinity)}`;
  byId("undo").ariaDisabled = `${!steps.canGo(-1)}`;
  byId("redo").ariaDisabled = `${!steps.canGo(1)}`;
  tell();
}

/** @param {Point | null} [from] */
function pick(from) {
  if (from !== undefined && same(from, picked)) return;
  picked = from;
  bench.mark({ picked: from ?? undefined });
  byId("where").ariaPressed = `${from === null}`;
  if (from === undefined) {
    heat.clear();
  } else {
    complain();
    heat.fill(now(), from, tell).catch((refusal) => {
      pick();
      complain(refusal);
    });
  }
  tell();
}

/** @param {Point} point */
function press(point) {
  const { layout } = now();
  if (mode === "paint") paint(brushOn([point]));
  else if (bench.has(point) && picked === undefined) change({ from: point, to: null });
  else if (bench.has(point)) pick(same(point, picked) ? undefined : point);
  // Where there is room for just one, a click can only mean to move it.
  else change({ from: picked ?? (count === 1 ? layout[0] : null) ?? null, to: point });
}

/** Says what is under the cursor, or else what can be done. */
function tell() {
  const spot = cursor && picked !== undefined && heat.at(cursor);
  /** @type {(Node | string)[]} */
  let words = [`Click to place or remove a ${piece}, drag to move it, and hold to pick it.`];
  if (mode === "paint") {
    words = ["Click or drag to paint the map."];
  } else if (cursor && spot) {
    const what = html("b", {}, inWords({ from: picked ?? null, to: cursor }));
    const gain = spot.margin ? verdict({ better: spot.better, words: spot.margin }) : "a tie";
    words = [what, `: ${spot.result.text}. That is ${gain}.`];
  } else if (picked !== undefined) {
    const which = picked ? `the ${piece} on [${picked}]` : `a new ${piece}`;
    words = [`What ${which} would score on each point. Click one to put it there.`];
  }
  const where = cursor && !spot && `[${cursor}]${bench.has(cursor) ? ` ${piece}` : ""}`;
  byId("hint").replaceChildren(...words);
  byId("where-am-i").textContent = where || "";
}

function repaint() {
  if (mode === "replay") return replay.player.paint();
  bench.draw();
  heat.draw();
}

/** @param {Mode} wanted */
function setMode(wanted) {
  mode = wanted;
  document.body.classList.toggle("replaying", mode === "replay");
  document.body.classList.toggle("painting", mode === "paint");
  for (const own of MODES) byId(`${own}-mode`).ariaPressed = `${own === mode}`;
  complain();
  pick();
  if (mode !== "replay") {
    replay.close();
    repaint();
  } else {
    replay.open(now());
    // So that Space pauses.
    byId("play").focus({ preventScroll: true });
  }
}

async function followAddress() {
  try {
    const work = steps.hasForeignAddress && readAddress();
    if (work) await propose(work);
  } catch (error) {
    const cause = error instanceof SyntaxError || error instanceof TypeError ? "it is garbled" : "";
    complain(`the address was set aside: ${cause || /** @type {Error} */ (error).message}`);
  }
  steps.store();
}

/** @type {import("./gestures.js").Acts} */
const acts = {
  point(point) {
    if (same(point, cursor)) return;
    cursor = point;
    if (point && byId("surface").matches(":focus-visible") && bench.reveal(point)) repaint();
    bench.mark({ cursor });
    tell();
  },
  press,
  pick: (point) => mode === "edit" && pick(point),
  drop: (wanted) =>
    mode === "paint" && wanted.from ? paint({ marks: [[wanted.from, "."]] }) : change(wanted),
};

/** @type {Record<string, () => void>} */
const buttons = {
  undo: () => inTurn(() => steps.go(-1)),
  redo: () => inTurn(() => steps.go(1)),
  clear: () => open(field.fixed),
  keep: () => keep(() => now().layout, byId("keep")),
  where: () => pick(picked === null ? undefined : null),
  unpick() {
    // Done is about to be hidden.
    if (byId("unpick").matches(":focus")) byId("surface").focus({ preventScroll: true });
    pick();
  },
  "edit-mode": () => setMode("edit"),
  "paint-mode": () => setMode("paint"),
  "replay-mode": () => setMode("replay"),
  copy: () => copyText(byId("reproduce"), byId("copy")),
};

/** @param {Event} event */
function isTyping({ target }) {
  return target instanceof Element && target.matches("input:not([type=range], [type=radio])");
}

document.body.classList.add(field.game);
byId("surface").append(bench.board.element);
bench.board.element.ariaHidden = "true";
followPointer(byId("surface"), bench, acts, () => mode === "edit");
followKeys(byId("surface"), bench, acts, () => mode !== "replay");
setUpPainting(bench, paint, acts.point, () => mode === "paint");
control(field.game === "ants" ? "rock-brush" : "water-brush").checked = true;
setUpTuning((news) =>
  inTurn(() => propose({ ...now(), tuning: tidy({ ...now().tuning, ...news }) })),
);
for (const [id, act] of Object.entries(buttons)) byId(id).onclick = act;
addEventListener("keydown", (event) => {
  const [key, isChord] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  if (isTyping(event) || event.altKey) return;
  const chords = new Map([
    ["z", event.shiftKey ? "redo" : "undo"],
    ["y", "redo"],
  ]);
  const keys = new Map([
    ["escape", mode === "edit" ? "unpick" : "edit-mode"],
    ["k", "keep"],
  ]);
  const id = (isChord ? chords : keys).get(key);
  if (!id) return;
  event.preventDefault();
  buttons[id]();
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  // A number belongs in its box, and anything else can only be a layout.
  if (!text || (isTyping(event) && !Number.isNaN(Number(text)))) return;
  event.preventDefault();
  paste(text);
});
control("paste").onchange = () => control("paste").value && paste(control("paste").value);
addEventListener("hashchange", () => inTurn(followAddress));
inTurn(async () => {
  await followAddress();
  await show(true);
});
