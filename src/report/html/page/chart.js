// A score against evals, as steps on a logarithmic axis, or against count or rank, as bars.
// A front is drawn as dots.

import { brief, byId, grouped, html, powerOfTen, roundStep, svg } from "./dom.js";

const PLOT = { left: 44, right: 348, top: 28 };
/** Of a card's charts together, which makes the card as tall as a heat map. */
const CHARTS_HEIGHT = 370;

/**
 * @param {Chart[]} charts
 * @param {(entry: number) => void} select
 */
export function chartsCard(charts, select) {
  const height = CHARTS_HEIGHT / charts.length - 15 * (charts.length - 1);
  const parts = charts.flatMap((chart) => [
    html("h2", {}, chart.title),
    plot(chart, height, select),
  ]);
  return html("section", { class: "card" }, ...parts);
}

/**
 * @param {Chart} chart
 * @param {number} height
 * @param {(entry: number) => void} select
 */
function plot(chart, height, select) {
  const bottom = height - 42;
  const values = chart.points.map(([, value]) => value);
  const { ticks, shareOf } = axis(values, chart.logarithmic, height / 55);
  const yOfShare = (/** @type {number} */ share) => bottom - (bottom - PLOT.top) * share;
  const yOf = (/** @type {number} */ value) => yOfShare(shareOf(value));
  const marks = () => {
    if (chart.marks === "steps") return chartSteps(chart, chart.end, yOf);
    if (chart.marks === "dots") return chartDots(chart, chart.logarithmicX, yOf, select);
    return chartBars(chart, yOf, select);
  };
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 364 ${height}`, role: "img", "aria-label": chart.title },
    ...ticks.flatMap(({ share, label }) => [
      svg("path", { class: "rule", d: `M${PLOT.left} ${yOfShare(share)}H${PLOT.right}` }),
      svg("text", { class: "row", x: PLOT.left - 8, y: yOfShare(share) }, label),
    ]),
    svg("text", { class: "unit", x: 0, y: 8 }, chart.y),
    svg("text", { x: (PLOT.left + PLOT.right) / 2, y: bottom + 34 }, chart.x),
    ...marks(),
  );
}

/**
 * From 0 to beyond the largest value, with the share of the way at which each tick or value lies.
 * @param {number[]} values
 * @param {boolean} isLogarithmic
 * @param {number} room for about so many ticks
 */
function axis(values, isLogarithmic, room) {
  const scale = (/** @type {number} */ value) =>
    isLogarithmic ? Math.log10(Math.max(value, 1)) : value;
  const top = Math.max(1, ...values.map(scale));
  const step = isLogarithmic ? Math.ceil(top / room) : roundStep(top / room);
  const steps = Math.ceil(top / step);
  const ticks = Array.from({ length: steps + 1 }, (_, index) => ({
    share: index / steps,
    label: isLogarithmic ? powerOfTen(index * step) : brief(index * step),
  }));
  return { ticks, shareOf: (/** @type {number} */ value) => scale(value) / (steps * step) };
}

/**
 * @param {Chart} chart
 * @param {boolean} isLogarithmic
 * @param {(value: number) => number} yOf
 * @param {(entry: number) => void} select
 */
function chartDots({ points }, isLogarithmic, yOf, select) {
  const values = points.map(([value]) => value);
  const { ticks, shareOf } = axis(values, isLogarithmic, 6);
  const xOf = (/** @type {number} */ share) => PLOT.left + (PLOT.right - PLOT.left) * share;
  const dot = (
    /** @type {Chart["points"][0]} */ [x, y, description],
    /** @type {number} */ entry,
  ) => {
    const place = { "data-entry": entry, cx: xOf(shareOf(x)), cy: yOf(y), r: 5 };
    const circle = svg("circle", place, svg("title", {}, description));
    circle.onclick = () => {
      select(entry);
      byId("stage").scrollIntoView({ block: "nearest" });
    };
    return circle;
  };
  return [
    ...ticks.map(({ share, label }) => svg("text", { x: xOf(share), y: yOf(0) + 16 }, label)),
    ...points.map(dot),
  ];
}

/**
 * @param {Chart} chart
 * @param {number} end
 * @param {(value: number) => number} yOf
 */
function chartSteps({ points }, end, yOf) {
  const decades = Math.max(Math.log10(end), 1);
  const xOf = (/** @type {number} */ evals) =>
    PLOT.left + ((PLOT.right - PLOT.left) * Math.log10(evals)) / decades;
  const labels = Array.from({ length: Math.floor(decades) + 1 }, (_, index) => 10 ** index);
  const corners = points.map(([evals, value]) => `H${xOf(evals)}V${yOf(value)}`).join("");
  const line = `M${xOf(points[0][0])} ${yOf(points[0][1])}${corners}H${xOf(end)}`;
  return [
    ...labels.map((evals) => svg("text", { x: xOf(evals), y: yOf(0) + 16 }, brief(evals))),
    svg("path", { class: "area", d: `${line}V${yOf(0)}H${xOf(points[0][0])}` }),
    svg("path", { class: "line", d: line }),
    ...points.map(([evals, value, description]) =>
      svg(
        "circle",
        { cx: xOf(evals), cy: yOf(value), r: 3 },
        svg("title", {}, `Layout ${grouped(evals)}: ${description}`),
      ),
    ),
  ];
}

/**
 * @param {Chart} chart
 * @param {(value: number) => number} yOf
 * @param {(entry: number) => void} select
 */
function chartBars(chart, yOf, select) {
  const pitch = (PLOT.right - PLOT.left) / chart.points.length;
  const [width, every] = [Math.min(pitch * 0.72, 44), roundStep(20 / pitch)];
  return chart.points.flatMap(([place, value, description], entry) => {
    const middle = PLOT.left + pitch * (entry + 0.5);
    const y = Math.min(yOf(value), yOf(0) - 2);
    const title = svg("title", {}, `${chart.x} ${place}: ${description}`);
    const bar = svg(
      "rect",
      { "data-entry": entry, x: middle - width / 2, y, width, height: yOf(0) - y, rx: 1.5 },
      title,
    );
    bar.onclick = () => select(entry);
    return [bar, svg("text", { x: middle, y: yOf(0) + 16 }, place % every ? "" : `${place}`)];
  });
}
