// The Compare part: every method on one puzzle, with the work that each really did.
import { t } from "../../../i18n/index.js";
import { EXAMPLES } from "../../../model/puzzles.js";
import { replacePuzzle, set } from "../../../state/app.js";
import { cancelRun, NEW_COMPARE } from "../../../state/compare.js";
import { dispatch, subscribe } from "../../../state/store.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { puzzlePicture } from "../../../ui/flat-board.js";
import { countLine } from "../../count.js";
import { examplePicker } from "../../pickers.js";
import { depthChart, splitChart } from "./charts.js";
import { heuristicCard, results, runControls } from "./results.js";
import { settings } from "./settings.js";

export { needs } from "../../../effects/requests/compare.js";

const FEW_ROLLS = 12;

export function start() {
  dispatch(set, { compare: NEW_COMPARE });
  // A search may be what exhausted the worker, so Retry does not resume it.
  subscribe(({ python }, previous) => {
    if (python.phase === "failed" && previous.python.phase === "ready")
      queueMicrotask(() => dispatch(cancelRun));
  });
}

/** @param {State} state */
export const draw = (state) => [
  h(
    "div.column",
    {},
    h("div.run", {}, examplePicker(state), runControls(state)),
    h("div.opening", {}, puzzleCard(state), heuristicCard(state)),
    results(state),
    settings(state),
  ),
  h("div.column", {}, depthChart(state), splitChart(state)),
];

/** @param {State} state */
function puzzleCard(state) {
  const isShallow = state.solution !== null && state.solution.length < FEW_ROLLS;
  return h(
    "section.card.subject",
    { "aria-label": t("solve.puzzle") },
    h("div.row", {}, puzzlePicture(state.puzzle), countLine(state)),
    isShallow && button(t("compare.deeper"), () => dispatch(replacePuzzle, EXAMPLES.limit)),
  );
}
