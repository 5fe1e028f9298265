// The Compare part: the editorial's steps on one puzzle, or every method with its settings.
import { t } from "../../../i18n/index.js";
import { EXAMPLES } from "../../../model/puzzles.js";
import { replacePuzzle, set } from "../../../state/app.js";
import {
  cancelRun,
  compareOf,
  hasEnded,
  NEW_COMPARE,
  pendingTrials,
  runTheRest,
  splitsOf,
  trials,
} from "../../../state/compare.js";
import { dispatch, subscribe } from "../../../state/store.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { puzzlePicture } from "../../../ui/flat-board.js";
import { countLine, waiting } from "../../count.js";
import { examplePicker } from "../../pickers.js";
import { depthChart } from "./depth-chart.js";
import { allMethods } from "./methods.js";
import { settings } from "./settings.js";
import { steps } from "./steps.js";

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
  subject(state),
  ...(state.searches.methods ? [settings(state), allMethods(state), depthChart(state)] : [steps(state)]),
];

/** @param {State} state */
function subject(state) {
  const isShallow = state.solution !== null && state.solution.length < FEW_ROLLS;
  return h(
    "section.subject.row",
    { "aria-label": t("solve.puzzle") },
    puzzlePicture(state.puzzle),
    countLine(state),
    isShallow && button(t("compare.deeper"), () => dispatch(replacePuzzle, EXAMPLES.limit)),
    h("div.run.beside", {}, examplePicker(state), progress(state)),
  );
}

/** @param {State} state */
function progress(state) {
  const status = (/** @type {string} */ text) => h("p.note", { role: "status" }, text);
  const [running] = pendingTrials(state);
  if (running)
    return [
      status(
        state.python.phase === "ready"
          ? t("compare.running", { method: t(`method.${running.method}`) })
          : waiting(state),
      ),
      button(t("app.cancel"), () => dispatch(cancelRun), { key: "cancel" }),
    ];
  if (!trials(state).every(({ name }) => hasEnded(compareOf(state).results[name])))
    return [
      status(t("compare.stopped")),
      button(t("compare.run"), () => dispatch(runTheRest), { class: "primary" }),
    ];
  return [status(splitsOf(state) ? t("compare.done") : waiting(state))];
}
