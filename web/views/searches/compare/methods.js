// Every method, to tick and run, with its result as it arrives.
import { formatNumber, say, t } from "../../../i18n/index.js";
import { playInSolve } from "../../../state/app.js";
import {
  chooseMethod,
  compareOf,
  isChosen,
  isComplete,
  methodsOffered,
  showSteps,
  trialOf,
  trials,
} from "../../../state/compare.js";
import { dispatch } from "../../../state/store.js";
import { alertBox, checkbox, iconButton } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { pageLink } from "../../page-link.js";
import { mostOf, resultBar, soFar } from "../bar.js";
import { aboutCeiling } from "./steps.js";

/** From knowing nothing of the target to knowing most. */
const ROWS = ["bfs", "sweep", "bidirectional", "dfs", "idastar", "astar", "patterns"];

/** @param {State} state */
export function allMethods(state) {
  const most = mostOf(trials(state).map(({ name }) => compareOf(state).results[name]));
  return h(
    "section.card",
    {},
    h(
      "div.heading",
      {},
      h("h2", {}, t("compare.expanded")),
      pageLink(showSteps, `← ${t("compare.steps")}`, { class: "onward" }),
    ),
    h(
      "ul.methods",
      {},
      ROWS.filter((method) => methodsOffered(state).includes(method)).map((method) =>
        row(state, method, most),
      ),
    ),
  );
}

/**
 * @param {State} state
 * @param {string} method
 * @param {number} most boards that any method expanded
 */
function row(state, method, most) {
  const name = t(`method.${method}`);
  const isOn = isChosen(state, method);
  const trial = trialOf(state, method);
  const result = isOn ? compareOf(state).results[trial.name] : undefined;
  const moves = result?.moves;
  return h(
    "li",
    {},
    checkbox(name, isOn, (on) => dispatch(chooseMethod, method, on)),
    isOn && resultBar(result, most),
    moves &&
      iconButton("play", t("compare.playPath", { method: name }), () =>
        dispatch(playInSolve, state.puzzle, moves),
      ),
    h("p.idea", {}, method === "dfs" ? aboutCeiling(state) : t(`about.${method}`)),
    result &&
      h(
        "p.measures.row",
        {},
        figures(result, trial).map((figure) => figure && h("span", {}, figure)),
      ),
    result?.problem && alertBox([say(result.problem)]),
  );
}

/**
 * @param {SearchResult} result
 * @param {Trial} trial
 */
function figures(result, { options }) {
  const { moves, most_held, seconds } = result;
  const time = seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
  return [
    isComplete(result) && t("compare.answer", { rolls: moves?.length ?? `> ${options.limit}` }),
    t("compare.held", { boards: soFar(isComplete(result), formatNumber(most_held)) }),
    soFar(isComplete(result), time),
  ];
}
