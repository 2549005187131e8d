// Says what a replay lacks, and gives the command that records it.

import { byId, grouped } from "./dom.js";

/**
 * @param {string} show the command up to its layout
 * @param {Entry} entry
 * @param {Stretch[]} stretches
 * @param {number} [missing] a second that was asked for, while another is shown in its place
 */
export function tellGaps(show, { layout, reel }, stretches, missing) {
  const end = stretches.at(-1)?.[1] ?? 0;
  const isCutShort = reel?.game === "ants" && reel.isCutShort;
  const gap = middleOfWidestGap(stretches);
  let notice = "";
  if (!reel) notice = "This report had no room or no time for this layout's replay.";
  else if (missing !== undefined && (missing <= end || isCutShort))
    notice = `Second ${grouped(missing)} was not recorded, so the nearest one is shown.`;
  else if (isCutShort)
    notice = `The run had to end, so this replay is cut short at second ${grouped(end)}.`;
  const isUrgent = notice !== "";
  if (missing !== undefined && !isUrgent) notice = `The game ends in second ${grouped(end)}.`;
  else if (gap !== undefined)
    notice ||= `This replay has ${shareRecorded(stretches)} of the game's seconds, and skips the rest.`;

  byId("left-out").textContent = notice;
  byId("replay").classList.toggle("lacking", isUrgent);
  byId("recording").hidden = !isUrgent && gap === undefined;
  const second = isUrgent ? missing : gap;
  const at = second === undefined ? "" : ` --at ${second}`;
  byId("record").textContent = `${show}"${JSON.stringify(layout)}"${at} --out replay.html`;
}

/** Rounded down, so that it is never 100%. @param {Stretch[]} stretches */
function shareRecorded(stretches) {
  const recorded = stretches.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const tenths = Math.min(999, Math.floor((1000 * recorded) / stretches[stretches.length - 1][1]));
  return tenths === 0 ? grouped(recorded) : `${tenths / 10}%`;
}

/** @param {Stretch[]} stretches */
function middleOfWidestGap(stretches) {
  const gaps = stretches.slice(1).map(([first], index) => {
    const width = first - stretches[index][1] - 1;
    return { width, middle: first - Math.ceil(width / 2) };
  });
  return gaps.sort((a, b) => b.width - a.width)[0]?.middle;
}
