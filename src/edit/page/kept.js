// The kept layouts. The browser stores them, and the server ranks them under the present tuning.

import { byId } from "../../report/html/page/dom.js";
import { listRows } from "./rows.js";
import { ask } from "./server.js";
import { complain, distinct, field, same, setup } from "./setup.js";
import { load, save } from "./storage.js";

/** So many of the largest layouts fit one request. */
const MOST_KEPT = 400;
const STORE = `antmill kept on ${setup.map}`;
/** Earlier releases had a list for each scenario. */
const EARLIER_STORE = `antmill kept ${setup.key}`;

export class Kept {
  /**
   * @param {() => Work} now
   * @param {(layout: Point[]) => void} open
   * @param {(layout: Point[]) => void} drop
   */
  constructor(now, open, drop) {
    this.now = now;
    this.open = open;
    this.drop = drop;
    const all = distinct([...stored(), ...(load("localStorage", EARLIER_STORE) ?? [])]);
    if (store(all)) save("localStorage", EARLIER_STORE, []);
    // Another tab has changed the list.
    addEventListener("storage", ({ key }) => key === STORE && this.rank());
  }

  /**
   * Throws if the list is full.
   * @param {Point[]} layout
   * @param {boolean} isKept
   */
  set(layout, isKept) {
    const others = stored().filter((own) => !same(own, layout));
    if (isKept && others.length >= MOST_KEPT) {
      throw new Error(`the list holds at most ${MOST_KEPT} layouts: download it, and drop some`);
    }
    store(isKept ? [...others, layout] : others);
    this.rank();
  }

  async rank() {
    const [layouts, work] = [stored(), this.now()];
    byId("kept").ariaBusy = "true";
    [byId("download").hidden, byId("none-kept").hidden] = [!layouts.length, !!layouts.length];
    // This much needs no server.
    const cells = layouts.map((layout) => `"${JSON.stringify(layout)}"\n`);
    offerDownload("unranked", `layout\n${cells.join("")}`);
    await ask("rank", work, { layouts }, ({ rows, csv, unfit }) => {
      byId("unfit").hidden = unfit.length === 0;
      byId("unfit").textContent =
        `${unfit.length} more cannot stand on this map, and will be back when they can.`;
      listRows("kept-rows", rows, this.now().layout, this.open, "Drop", this.drop);
      offerDownload(settingsOf(work.tuning), csv);
      byId("kept").ariaBusy = "false";
    }).catch(complain);
  }
}

/** @returns {Point[][]} */
function stored() {
  return load("localStorage", STORE) ?? [];
}

/** @param {Point[][]} layouts */
function store(layouts) {
  return (byId("unsaved").hidden = save("localStorage", STORE, layouts));
}

/** `8x8-damage-10-range-3-horizon-200000-defence` @param {Tuning} tuning */
function settingsOf(tuning) {
  const { scenario } = setup;
  const { damage, range, horizon, objective } = { ...scenario, ...scenario.robust, ...tuning };
  const size = [field.rows, field.columns].map((lines) => lines + field.origin - 1).join("x");
  const numbers = Object.entries({ damage, range, horizon }).filter(([, it]) => it !== undefined);
  return [size, ...numbers.flat(), objective].join("-").replace(/[,:]/g, "_");
}

/**
 * @param {string} name
 * @param {string} csv
 */
function offerDownload(name, csv) {
  byId("download").setAttribute("download", `layouts-${name}.csv`);
  byId("download").setAttribute("href", `data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`);
}
