// The work at each depth.
import { download } from "../../../effects/exports.js";
import { t } from "../../../i18n/index.js";
import { compareOf, isComplete, searchDepth, trials } from "../../../state/compare.js";
import { chartPicture, chartTable } from "../../../ui/chart.js";
import { button, details } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { createFittedPicture } from "../../../ui/fitted-picture.js";

/** @typedef {import("../../../ui/chart.js").Series} Series */

const fitted = createFittedPicture("plot");

/** @param {State} state */
export function depthChart(state) {
  const name = t("byDepth.expanded");
  const series = trials(state).flatMap((trial) => seriesOf(state, trial));
  const chart = { name, axis: t("compare.depthAxis"), series };
  function save() {
    const svg = fitted.asFile(({ em }) => chartPicture(chart, { em, width: 48 * em, height: 28 * em }, true));
    download("cubic8-depths.svg", svg, "image/svg+xml");
  }
  return h(
    "section.card.chart",
    {},
    h(
      "div.beside",
      {},
      h("h2", {}, name),
      button("SVG", save, { "aria-label": t("chart.save", { name }), "aria-disabled": !series.length }),
    ),
    fitted.show((room) => chartPicture(chart, room, false)),
    details(
      t("chart.asTable"),
      h("div.wide", { tabindex: 0, role: "group", "aria-label": name }, chartTable(chart)),
    ),
  );
}

/**
 * A backward side is drawn from the target's end, so that two sides grow toward each other.
 * @param {State} state
 * @param {Trial} trial
 * @returns {Series[]}
 */
function seriesOf(state, { method, name: trial }) {
  const result = compareOf(state).results[trial];
  const depth = searchDepth(state);
  if (!result || depth === null) return [];
  const marked = (/** @type {string} */ name) =>
    isComplete(result) ? name : t("compare.unfinished", { name });
  const name = marked(t(`method.${method}`));
  /** @type {Series[]} */
  const sides = [
    { name, look: method, points: result.forward.expanded.map((count, level) => [level, count]) },
    {
      ...(method === "bidirectional"
        ? { name: marked(t("compare.backwardSide")), look: "backward" }
        : { name, look: method }),
      points: result.backward.expanded.map((count, level) => [depth - level, count]),
    },
  ];
  return sides
    .map((side) => ({ ...side, points: side.points.filter(([x, count]) => x >= 0 && count > 0) }))
    .filter(({ points }) => points.length > 0);
}
