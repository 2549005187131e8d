// Fills the page from the report's data, and follows the selected layout.

import { AntsScene } from "./ants.js";
import { Board } from "./board.js";
import { chartsCard } from "./chart.js";
import { byId, definitions, grouped, html } from "./dom.js";
import { DropsScene, startMarks } from "./drops.js";
import { dots, fieldOf, landmarks, placed, shape } from "./field.js";
import { cracksMap, favouritesMap, visitsMap } from "./heat.js";
import { Player } from "./player.js";
import { badge, listEntries } from "./ranking.js";
import { makeZoomable } from "./zoom.js";

const REPLAY_SIDE = 500;

/** @type {ReportData} */
const report = JSON.parse(byId("report").textContent);
const field = fieldOf(report.scenario);
const stage = new Board(field, REPLAY_SIDE);
const player = new Player((second) => offerRecording(second));
let selected = report.entries[0];

/**
 * @param {number} index
 * @param {number | null} second
 */
function select(index, second = null) {
  const { label, name, layout, score, detail, badges, notes, reel } = (selected =
    report.entries[index]);
  for (const element of document.querySelectorAll("[data-entry]")) {
    element.ariaCurrent = `${element.getAttribute("data-entry") === `${index}`}`;
  }
  byId("name").textContent = name ?? (label ? `Rank ${label}` : "Replay");
  byId("result").replaceChildren(`${score}, ${detail}`, ...badges.map(badge));
  byId("layout").textContent = JSON.stringify(layout);
  byId("story").replaceChildren(...definitions([...notes, ...(reel?.story ?? [])]));
  document.body.classList.toggle("unrecorded", !reel);
  offerRecording();
  if (!reel) {
    player.load(undefined, []);
    return drawStill();
  }
  const isAnts = reel.game === "ants";
  player.load(
    isAnts ? new AntsScene(stage, layout, reel) : new DropsScene(stage, layout, reel),
    reel.moments,
  );
  // The opening is an empty field, so the first moment after it makes a better picture.
  player.goTo(second ?? reel.moments.slice(1, -1)[0]?.second ?? 0);
  byId("game-heat").replaceChildren(
    ...(isAnts ? visitsMap(field, layout, reel) : cracksMap(field, layout, reel)),
  );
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

/**
 * Gives the command that records what this report leaves out.
 * @param {number} [missing] a second that was asked for
 */
function offerRecording(missing) {
  const { layout, reel } = selected;
  const gap = missing ?? (reel?.game === "ants" ? middleOfWidestGap(reel) : undefined);
  byId("recording").hidden = reel !== null && gap === undefined;
  byId("recording").classList.toggle("asked", missing !== undefined);
  byId("left-out").textContent = !reel
    ? "Only the first layouts of a long list have a replay."
    : missing === undefined
      ? "This game is too long to record whole, so the replay skips between its moments."
      : `Second ${grouped(missing)} was not recorded, so the nearest one is shown.`;
  const at = gap === undefined ? "" : ` --at ${gap}`;
  byId("record").textContent =
    `antmill show scenario.toml "${JSON.stringify(layout)}"${at} --out replay.html`;
}

/** @param {AntsReel} reel */
function middleOfWidestGap({ clips }) {
  const gaps = clips.slice(1).map(({ first }, index) => {
    const width = first - clips[index].first - clips[index].frames.length;
    return { width, middle: first - Math.ceil(width / 2) };
  });
  return gaps.sort((a, b) => b.width - a.width)[0]?.middle;
}

function describeRun() {
  document.title = `${report.title} · antmill`;
  document.body.classList.add(field.game, report.heading ? "listed" : "single");
  for (const id of /** @type {const} */ ([
    "title",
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
  const download = `data:application/toml,${encodeURIComponent(report.toml)}`;
  for (const link of document.querySelectorAll("a[download]")) link.setAttribute("href", download);
  for (const button of document.querySelectorAll(".copy")) {
    const code = /** @type {Element} */ (button.previousElementSibling);
    button.addEventListener("click", () => {
      getSelection()?.selectAllChildren(code);
      // Where the browser refuses, the text stays selected for copying by hand.
      navigator.clipboard?.writeText(code.textContent).catch(() => {});
    });
  }
}

describeRun();
stage.element.ariaLabel = "The selected layout's game";
byId("stage").prepend(stage.element);
if (!stage.hasRoomForText)
  makeZoomable(stage, () => (selected.reel ? player.paint() : drawStill()));
listEntries(field, report.entries, select);
const best = report.entries.slice(0, report.best).filter(({ legal }) => legal);
byId("favourites").replaceChildren(
  ...favouritesMap(
    field,
    best.map(({ layout }) => layout),
  ),
);
if (report.charts.length > 0) byId("insights").append(chartsCard(report.charts, select));
if (selected) select(...report.opening);
else document.body.classList.add("empty");
