// The work at each depth.
import { download } from "../../../effects/exports.js";
import { t } from "../../../i18n/index.js";
import { compareOf, isComplete, searchDepth, setCompare, trials } from "../../../state/compare.js";
import { dispatch } from "../../../state/store.js";
import { createChart } from "../../../ui/chart.js";
import { select } from "../../../ui/controls.js";

/** @typedef {import("../../../ui/chart.js").Series} Series */

const byDepth = createChart((svg) => download("cubic8-depths.svg", svg, "image/svg+xml"));

/** @param {State} state */
export function depthChart(state) {
  const { charted } = compareOf(state);
  const series = trials(state).flatMap((trial) => seriesOf(state, trial));
  return byDepth(
    {
      name: t(`byDepth.${charted}`),
      axis: t("compare.depthAxis"),
      series,
      pending: !series.length && t("compare.nothingYet"),
    },
    select(
      t("compare.charted"),
      ["expanded", "held"].map((name) => [name, t(`charted.${name}`)]),
      charted,
      (name) => dispatch(setCompare, { charted: name === "held" ? name : "expanded" }),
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
  const { results, charted } = compareOf(state);
  const result = results[trial];
  const depth = searchDepth(state);
  if (!result || depth === null) return [];
  const marked = (/** @type {string} */ name) =>
    isComplete(result) ? name : t("compare.unfinished", { name });
  const name = marked(t(`method.${method}`));
  /** @type {Series[]} */
  const sides = [
    { name, look: method, points: result.forward[charted].map((count, level) => [level, count]) },
    {
      ...(method === "bidirectional"
        ? { name: marked(t("compare.backwardSide")), look: "backward" }
        : { name, look: method }),
      points: result.backward[charted].map((count, level) => [depth - level, count]),
    },
  ];
  return sides
    .map((side) => ({ ...side, points: side.points.filter(([x, count]) => x >= 0 && count > 0) }))
    .filter(({ points }) => points.length > 0);
}
