// The Compare part: every method on one puzzle, with the work that each really did.
import { t } from "../../../i18n/index.js";
import { BACKWARD_SIDES, HEURISTICS, JUDGE_LIMIT } from "../../../model/constants.js";
import { EXAMPLES } from "../../../model/puzzles.js";
import { isContestPuzzle } from "../../../model/rules.js";
import { replacePuzzle, set } from "../../../state/app.js";
import { cancelRun, chooseHeuristic, heuristicOf, NEW_COMPARE, setOptions } from "../../../state/compare.js";
import { dispatch, subscribe } from "../../../state/store.js";
import { button, checkbox, select } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { puzzlePicture } from "../../../ui/flat-board.js";
import { countLine } from "../../count.js";
import { examplePicker } from "../../pickers.js";
import { depthChart, splitChart } from "./charts.js";
import { heuristicCard, results, runControls } from "./results.js";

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

// The options of the methods.

/** @param {State} state */
function settings(state) {
  const { limit, backward, no_undo } = state.searches.options;
  return h(
    "details.card.tuning",
    {},
    h("summary", {}, [t("compare.settings"), ...changes(state)].join(" · ")),
    h(
      "div.options",
      {},
      labelled(
        t("compare.heuristic"),
        HEURISTICS.map((name) => [name, t(`heuristic.${name}`)]),
        heuristicOf(state),
        (heuristic) => dispatch(chooseHeuristic, heuristic),
      ),
      labelled(
        t("compare.backward"),
        BACKWARD_SIDES.map((name) => [name, t(`backward.${name}`)]),
        backward,
        (side) => dispatch(setOptions, { backward: side === "colours" ? side : "boards" }),
      ),
      h(
        "div.checks",
        {},
        checkbox(t("compare.noUndo"), no_undo, (on) => dispatch(setOptions, { no_undo: on })),
        (isContestPuzzle(state.puzzle) || limit !== null) &&
          checkbox(t("compare.limit"), limit !== null, (on) =>
            dispatch(setOptions, { limit: on ? JUDGE_LIMIT : null }),
          ),
      ),
    ),
  );
}

/**
 * Whatever is not the default stays in sight while the settings are folded.
 * @param {State} state
 */
function changes(state) {
  const { limit, backward, no_undo, bound } = state.searches.options;
  const heuristic = heuristicOf(state);
  return [
    heuristic !== "mismatch" && `A*, IDA*: ${t(`heuristic.${heuristic}`)}`,
    !bound && `${t("method.dfs")}: ${t("heuristic.none")}`,
    backward !== BACKWARD_SIDES[0] && t(`backward.${backward}`),
    !no_undo && t("compare.mayUndo"),
    limit !== null && t("compare.limit"),
  ].filter(Boolean);
}

/** @param {Parameters<typeof select>} choice */
const labelled = (...choice) => h("label.option", {}, choice[0], select(...choice));
