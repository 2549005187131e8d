// Makes elements. Text goes in as text nodes, so no markup is ever parsed.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id of an `input` or a `select` */
export function control(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {Line[]} lines the terms and descriptions for a `dl` */
export function definitions(lines) {
  return lines.map(({ topic, text }) =>
    html("div", {}, html("dt", {}, topic), html("dd", {}, text)),
  );
}

/**
 * @param {string[]} headers
 * @param {HTMLElement[]} rows
 */
export function table(headers, rows) {
  const head = html("tr", {}, ...headers.map((header) => html("th", {}, header)));
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows));
}

/** @param {string[]} cells */
export function tableRow(cells, className = "") {
  return html("tr", { class: className }, ...cells.map((cell) => html("td", {}, cell)));
}

const GROUPED = new Intl.NumberFormat("en");
const BRIEF = new Intl.NumberFormat("en", { notation: "compact" });

/** `1,238,077` @param {number | bigint} number */
export function grouped(number) {
  return GROUPED.format(number);
}

/** `1.2M` @param {number} number */
export function brief(number) {
  return BRIEF.format(number);
}

/** `1`, `10`, `10¹⁵` @param {number} power */
export function powerOfTen(power) {
  if (power < 2) return `${10 ** power}`;
  return `10${[...`${power}`].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}`;
}

/** The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`. @param {number} least */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((factor) => power * factor >= least) ?? 10);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * A button says for a moment that it has done its job.
 * @param {HTMLElement} button
 * @param {string} text
 */
export function confirmOn(button, text) {
  const label = (button.dataset.label ??= button.textContent);
  [button.ariaLive, button.textContent] = ["polite", text];
  setTimeout(() => (button.textContent = label), 1200);
}

/**
 * Where the browser refuses, the text stays selected for copying by hand.
 * @param {Element} source
 * @param {HTMLElement} button
 */
export async function copyText(source, button) {
  getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent);
    confirmOn(button, "Copied");
  } catch {
    confirmOn(button, "Selected");
  }
}

let addressRetry = 0;

/** Safari refuses for a while after 100 changes. @param {string} text what follows the `#` */
export function setAddress(text) {
  clearTimeout(addressRetry);
  try {
    history.replaceState(null, "", `#${text}`);
  } catch {
    addressRetry = window.setTimeout(() => setAddress(text), 5000);
  }
}
