// The controls for damage, range and objective.

import { byId, control, grouped, html } from "../../report/html/page/dom.js";
import { setup } from "./setup.js";

const { scenario } = setup;
const NUMBERS = /** @type {const} */ (["damage", "range"]);

/** The scenario's own value, unless it is robust over several. */
function own(/** @type {"damage" | "range"} */ key) {
  const values = scenario.robust?.[key] ?? [scenario[key]];
  return values.length === 1 ? values[0] : undefined;
}

/** @param {(news: Tuning) => void} tune gets the one setting that has changed */
export function setUpTuning(tune) {
  byId("horizon").textContent = `${grouped(scenario.horizon)} s`;
  const objectives = [...new Set([...setup.objectives, scenario.objective])];
  byId("objective").append(...objectives.map((name) => html("option", {}, name)));
  for (const key of NUMBERS) control(key).placeholder = scenario.robust?.[key].join(" ") ?? "";
  const form = /** @type {HTMLFormElement} */ (byId("tuning"));
  form.onsubmit = (event) => event.preventDefault();
  for (const key of NUMBERS) {
    control(key).onchange = () => {
      const { value } = control(key);
      tune({ [key]: value === "" || Number(value) === own(key) ? undefined : Number(value) });
    };
  }
  control("objective").onchange = () => {
    const { value } = control("objective");
    tune({ objective: value === scenario.objective ? undefined : value });
  };
}

/** @param {Tuning} tuning */
export function showTuning(tuning) {
  for (const key of NUMBERS) control(key).value = `${tuning[key] ?? own(key) ?? ""}`;
  control("objective").value = tuning.objective ?? scenario.objective;
}
