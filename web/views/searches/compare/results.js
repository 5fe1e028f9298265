// The results as they arrive: what a heuristic is worth, and a row for each method.
import { formatNumber, say, t } from "../../../i18n/index.js";
import { playInSolve } from "../../../state/app.js";
import {
  cancelRun,
  chooseMethod,
  compareOf,
  hasEnded,
  heuristicTrials,
  isComplete,
  methodsOffered,
  pendingTrials,
  runAgain,
  trialOf,
  trials,
} from "../../../state/compare.js";
import { dispatch } from "../../../state/store.js";
import { button, checkbox, iconButton } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { table } from "../../../ui/table.js";
import { waiting } from "../../count.js";

/** From knowing nothing of the target to knowing most. */
const ROWS = ["bfs", "sweep", "bidirectional", "dfs", "idastar", "astar", "patterns"];
const HEADINGS = ["method", "answer", "expanded", "held", "time", "path"];

/** @param {State} state */
export function heuristicCard(state) {
  const pair = heuristicTrials(state);
  const [weak, strong] = pair.map(({ name }) => compareOf(state).results[name]);
  const most = Math.max(weak?.expanded ?? 0, strong?.expanded ?? 0);
  const times = weak?.moves && strong?.moves ? Math.floor(weak.expanded / strong.expanded) : 0;
  return (
    pair.length > 0 &&
    h(
      "section.card.worth",
      {},
      h("h2", {}, t("compare.worth")),
      h(
        "dl",
        {},
        [weak, strong].flatMap((result, index) => [
          h("dt", {}, t(`heuristic.${pair[index].options.heuristic}`)),
          h("dd", {}, amount(result, most)),
        ]),
      ),
      h("p", {}, times > 1 && t("compare.timesFewer", { times })),
    )
  );
}

/**
 * A search that is running, was cancelled or gave up has given only a lower bound.
 * @param {SearchResult} result
 * @param {string} figure
 */
const soFar = (result, figure) => (isComplete(result) ? figure : `≥ ${figure}`);

/**
 * The boards expanded. The bar is linear, since that shows a gulf as a gulf.
 * @param {SearchResult | undefined} result
 * @param {number} most
 */
const amount = (result, most) =>
  h(
    "span.amount",
    { style: { "--share": (result?.expanded ?? 0) / Math.max(1, most) } },
    result ? soFar(result, formatNumber(result.expanded)) : "–",
  );

/** @param {State} state */
export function results(state) {
  const { results } = compareOf(state);
  const { methods } = state.searches;
  const rows = ROWS.filter((method) => methodsOffered(state).includes(method));
  const shown = rows
    .filter((method) => methods.includes(method))
    .map((method) => ({ method, ...results[trialOf(state, method).name] }));
  const most = Math.max(0, ...shown.map(({ expanded = 0 }) => expanded));
  const problems = shown.flatMap(({ method, problem }) =>
    problem ? [h("p", {}, `${t(`method.${method}`)}: ${say(problem)}`)] : [],
  );
  return h(
    "section.card.results",
    { "aria-label": t("compare.results") },
    table(
      t("compare.results"),
      HEADINGS.map((name) => t(`heading.${name}`)),
      rows.map((method) => row(state, method, most)),
    ),
    h("p.note", {}, t("compare.estimates")),
    problems.length > 0 && h("div.alert", { role: "alert" }, h("div", {}, problems)),
  );
}

/** @param {State} state */
export const runControls = (state) => [
  h("p.note", { role: "status" }, status(state)),
  h(
    "div.buttons",
    {},
    button(t("compare.run"), () => dispatch(runAgain), {
      class: "primary",
      "aria-disabled": !trials(state).length,
    }),
    button(t("compare.cancel"), () => dispatch(cancelRun), { "aria-disabled": !pendingTrials(state).length }),
  ),
];

/** @param {State} state */
function status(state) {
  const [running] = pendingTrials(state);
  if (running)
    return state.python.phase === "ready"
      ? t("compare.running", { method: t(`method.${running.method}`) })
      : waiting(state);
  const { results } = compareOf(state);
  if (!trials(state).length) return t("compare.noneChosen");
  return t(trials(state).every(({ name }) => hasEnded(results[name])) ? "compare.done" : "compare.cancelled");
}

/**
 * @param {State} state
 * @param {string} method
 * @param {number} most boards that any method expanded
 */
function row(state, method, most) {
  const name = t(`method.${method}`);
  const isChosen = state.searches.methods.includes(method);
  const heading = h(
    "div.method",
    {},
    checkbox(name, isChosen, (on) => dispatch(chooseMethod, method, on)),
    h("p", {}, t(`about.${method}`)),
  );
  const trial = trialOf(state, method);
  const result = compareOf(state).results[trial.name];
  if (!isChosen) return [heading, "", "", "", "", ""];
  if (!result) return [heading, outcome(state, trial), amount(undefined, most), "–", "–", ""];
  const { moves, most_held, seconds } = result;
  const time = seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
  const path =
    moves &&
    iconButton("play", t("compare.playPath", { method: name }), () =>
      dispatch(playInSolve, state.puzzle, moves),
    );
  return [
    heading,
    outcome(state, trial),
    amount(result, most),
    soFar(result, formatNumber(most_held)),
    soFar(result, time),
    path,
  ];
}

/**
 * @param {State} state
 * @param {Trial} trial
 */
function outcome(state, { name, options }) {
  const { results, cancelled } = compareOf(state);
  const { moves, problem } = results[name] ?? {};
  if (moves !== undefined) return moves === null ? `> ${options.limit}` : moves.length;
  if (problem) return h("small", {}, t("compare.gaveUp"));
  return cancelled.includes(name) ? h("small", {}, t("compare.cancelled")) : "…";
}
