// A line chart of counts on a log scale. Its legend is part of the picture, so a saved file has it.
import { formatNumber, t } from "../i18n/index.js";
import { JUDGE_LIMIT } from "../model/constants.js";
import { h } from "./dom.js";
import { widthOf } from "./fitted-picture.js";
import { table } from "./table.js";

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {string} look a class that gives it a colour and a dash pattern
 * @property {[x: number, count: number][]} points
 *
 * @typedef {object} Chart
 * @property {string} name
 * @property {string} axis what x counts
 * @property {Series[]} series
 */

const SHORT_POWERS = ["1", "10", "100", "1k", "10k", "100k", "1M", "10M", "100M", "1G"];
// In ems.
const MARGIN = { left: 3, right: 1, top: 0.8, axis: 2.9 };
const DOT = 0.3;
const LEGEND_ROW = 1.35;

/**
 * @param {Chart} chart
 * @param {import("./fitted-picture.js").Room} room
 * @param {boolean} hasTitle
 */
export function chartPicture({ name, axis, series }, { width, height, em }, hasTitle) {
  const points = series.flatMap((each) => each.points);
  const lastX = Math.max(points.length ? 1 : JUDGE_LIMIT, ...points.map(([x]) => x));
  const powers = points.length ? points.map(([, count]) => log(count)) : [0, 4];
  const lowest = Math.floor(Math.min(...powers));
  const highest = Math.max(lowest + 1, Math.ceil(Math.max(...powers)));

  const key = legend(series, width, em);
  const [left, right] = [MARGIN.left * em, width - MARGIN.right * em];
  const [top, bottom] = [(MARGIN.top + 2 * Number(hasTitle)) * em, height - key.height - MARGIN.axis * em];
  const across = (/** @type {number} */ x) => left + ((right - left) * x) / lastX;
  const down = (/** @type {number} */ count) =>
    top + ((bottom - top) * (highest - log(count))) / (highest - lowest);
  const every = Math.ceil((1.1 * em * (highest - lowest)) / Math.max(1, bottom - top));

  return h(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": name },
    h("rect.paper", { width, height }),
    hasTitle && h("text.title", { x: width / 2, y: 1.5 * em }, name),
    SHORT_POWERS.slice(lowest, highest + 1).flatMap((label, index) => {
      const y = down(10 ** (lowest + index));
      return [
        h("path.rule", { d: `M${left} ${y}H${right}` }),
        index % every === 0 && h("text.y", { x: left - 0.4 * em, y: y + 0.35 * em }, label),
      ];
    }),
    upTo(lastX)
      .filter((x) => lastX < 10 || x % 5 === 0)
      .map((x) => h("text", { x: across(x), y: bottom + 1.2 * em }, x)),
    h("text", { x: (left + right) / 2, y: bottom + 2.4 * em }, axis),
    series.map((each) =>
      trace(
        each,
        each.points.map(([x, count]) => [across(x), down(count)]),
        em,
      ),
    ),
    !series.length &&
      h("text.pending", { x: (left + right) / 2, y: (top + bottom) / 2 }, t("compare.nothingYet")),
    h("g.legend", { transform: `translate(0 ${height - key.height})` }, key.entries),
  );
}

/**
 * @param {Series} series
 * @param {number[][]} places
 * @param {number} em
 */
function trace({ look }, places, em) {
  // A line through one point would not show.
  return places.length === 1
    ? h(`circle.point.${look}`, { cx: places[0][0], cy: places[0][1], r: DOT * em })
    : h(`polyline.line.${look}`, { points: places.join(" ") });
}

/**
 * @param {Series[]} series
 * @param {number} width
 * @param {number} em
 */
function legend(series, width, em) {
  let [x, row] = [0, 0];
  const entries = series.map((each) => {
    const sample = 2.2 * em;
    const needed = sample + widthOf(each.name, em) + em;
    if (x > 0 && x + needed > width) [x, row] = [0, row + 1];
    const [from, y] = [x + 0.3 * em, (row + 0.5) * LEGEND_ROW * em];
    x += needed;
    const places =
      each.points.length === 1
        ? [[from + sample / 2, y]]
        : [
            [from, y],
            [from + sample, y],
          ];
    return h(
      "g",
      {},
      trace(each, places, em),
      h("text", { x: from + sample + 0.3 * em, y: y + 0.35 * em }, each.name),
    );
  });
  return { entries, height: (row + 1) * LEGEND_ROW * em };
}

/** @param {Chart} chart */
export function chartTable({ name, axis, series }) {
  const lastX = Math.max(0, ...series.flatMap(({ points }) => points.map(([x]) => x)));
  const rows = upTo(lastX).map((x) => [
    x,
    ...series.map(({ points }) => cell(points.find(([each]) => each === x))),
  ]);
  return table(name, [axis, ...series.map((each) => each.name)], rows);
}

/** @param {number} last */
const upTo = (last) => Array.from({ length: last + 1 }, (_, x) => x);

/** @param {number[] | undefined} point */
const cell = (point) => (point ? formatNumber(point[1]) : "–");

/** @param {number} count */
const log = (count) => Math.log10(Math.max(1, count));
