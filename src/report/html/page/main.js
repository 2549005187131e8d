// Fills the page from the report's data, and follows the selected layout.

import { AntsScene } from "./ants.js";
import { Board } from "./board.js";
import { chartsCard } from "./chart.js";
import { compare, nameOf } from "./compare.js";
import { byId, control, copyText, definitions, html, setAddress } from "./dom.js";
import { DropsScene, startMarks } from "./drops.js";
import { dots, fieldOf, landmarks, placed, shape } from "./field.js";
import { tellGaps } from "./gaps.js";
import { cracksMap, favouritesMap, visitsMap } from "./heat.js";
import { Player } from "./player.js";
import { badge, listEntries, placeTabStop } from "./ranking.js";
import { makeZoomable } from "./zoom.js";

/** The board is as large as leaves the player's buttons and all of the board in sight. */
const REPLAY_SIDE = Math.min(500, innerWidth - 96, Math.max(innerHeight - 310, 300));
/** An ant map whose cells have fewer pixels than this can be zoomed. */
const ROOMY_CELL = 40;

/** @type {ReportData} */
const report = JSON.parse(byId("report").textContent);
const field = fieldOf(report.scenario);
const stage = new Board(field, REPLAY_SIDE);
const player = new Player(showGaps, showGaps);
let selected = report.entries[0];
/** @type {Scene | undefined} */
let scene;

/**
 * @param {number} index
 * @param {number | null} second
 */
function select(index, second = null) {
  const { layout, score, detail, badges, notes, reel } = (selected = report.entries[index]);
  for (const element of document.querySelectorAll("[data-entry]")) {
    element.ariaCurrent = `${element.getAttribute("data-entry") === `${index}`}`;
  }
  placeTabStop();
  byId("name").textContent = nameOf(selected);
  byId("result").replaceChildren(`${score}, ${detail}`, ...badges.map(badge));
  byId("layout").textContent = JSON.stringify(layout);
  byId("story").replaceChildren(...definitions([...notes, ...(reel?.story ?? [])]));
  document.body.classList.toggle("unrecorded", !reel);
  showComparison();
  scene = undefined;
  if (reel?.game === "ants") scene = new AntsScene(stage, layout, reel);
  if (reel?.game === "drops") scene = new DropsScene(stage, layout, reel);
  player.load(scene, reel?.moments ?? []);
  showGaps();
  if (!reel) return drawStill();
  // The opening is an empty field, so the first moment after it makes a better picture.
  player.ask(second ?? reel.moments.slice(1, -1)[0]?.second ?? 0);
  byId("game-heat").replaceChildren(
    ...(reel.game === "ants" ? visitsMap(field, layout, reel) : cracksMap(field, layout, reel)),
  );
}

/** So that a reload comes back to the row. @param {number} index */
function choose(index) {
  select(index);
  setAddress(`row=${selected.label}`);
}

/** @param {number} [missing] */
function showGaps(missing) {
  tellGaps(report.show, selected, scene?.stretches ?? [], missing);
}

function showComparison() {
  const rival = report.entries[parseInt(control("rival").value)];
  byId("comparison").replaceChildren(...compare(stage, selected, rival));
}

/** @param {number} index */
function compareWith(index) {
  control("rival").value = `${index}`;
  showComparison();
}

/** Opens on what the address names after its `#`, as in `#row=2&second=1e9`, or else on the answer. */
function openAsAsked() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const row = report.entries.findIndex(({ label }) => label === asked.get("row"));
  const typed = Number(asked.get("second") || NaN);
  const second = Number.isSafeInteger(typed) && typed >= 0 ? typed : report.opening[1];
  select(row < 0 ? report.opening[0] : row, second);
  const item = byId("entries").querySelector("[aria-current=true]")?.parentElement;
  byId("entries").scrollTop = (item?.offsetTop ?? 0) - 40;
}

/** The selected layout on its field, for an entry that has no replay. */
function drawStill() {
  const waterdrops = field.waterdrops.map(({ point }) => point);
  const marks =
    field.game === "ants"
      ? [...landmarks(field), ...selected.layout.map((tower) => placed(tower, "", shape("tower")))]
      : [
          dots(waterdrops, "water size-3", stage.size(0.6, 3)),
          ...startMarks(stage, selected.layout),
        ];
  stage.layer.replaceChildren(...marks);
}

function describeRun() {
  document.title = `${report.title} · antmill`;
  document.body.classList.add(field.game, report.heading ? "listed" : "single");
  byId("rock-key").hidden = field.rocks.length === 0;
  for (const id of /** @type {const} */ ([
    "title",
    "remark",
    "heading",
    "caption",
    "command",
    "toml",
    "version",
  ])) {
    byId(id).textContent = report[id];
  }
  byId("facts").replaceChildren(...definitions(report.facts));
  byId("summary").append(...report.summary.map((line) => html("p", {}, line)));
  byId("rule").textContent = report.rule.join(" ");
  byId("gaps").hidden = report.gaps.length === 0;
  byId("gaps").textContent = `This ranking is incomplete: ${report.gaps.join("; ")}.`;
  byId("repeat").hidden = report.command === "";
  byId("summary").hidden = report.summary.length === 0;
  const download = `data:application/toml,${encodeURIComponent(report.toml)}`;
  for (const link of document.querySelectorAll("a[download]")) link.setAttribute("href", download);
  for (const button of document.querySelectorAll("button")) {
    const code = button.previousElementSibling;
    if (code && button.matches(".copy")) button.onclick = () => copyText(code, button);
  }
}

describeRun();
stage.element.ariaLabel = "The selected layout's game";
byId("stage").prepend(stage.element);
// Above the board, the moments would push it out of sight.
byId("stage").append(byId("navigation"));
if (field.game === "ants" ? stage.pixelsPerCell < ROOMY_CELL : !stage.hasRoomForText) {
  const repaint = () => {
    showComparison();
    if (selected.reel) player.paint();
    else drawStill();
  };
  makeZoomable(stage, repaint, field.game === "ants" ? 5 : undefined);
}
listEntries(field, report.entries, choose, compareWith);
byId("versus").hidden = report.entries.length < 2;
byId("rival").append(
  ...report.entries.map((entry, index) => html("option", { value: index }, nameOf(entry))),
);
byId("rival").onchange = showComparison;
const best = report.entries.slice(0, report.best).filter(({ legal }) => legal);
byId("favourites").replaceChildren(
  ...favouritesMap(
    field,
    best.map(({ layout }) => layout),
  ),
);
if (report.charts.length > 0) byId("insights").append(chartsCard(report.charts, choose));
if (selected) {
  openAsAsked();
  addEventListener("hashchange", openAsAsked);
} else document.body.classList.add("empty");
