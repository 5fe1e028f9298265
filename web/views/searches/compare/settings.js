// The options of the methods.
import { t } from "../../../i18n/index.js";
import { BACKWARD_SIDES, HEURISTICS, JUDGE_LIMIT } from "../../../model/constants.js";
import { isContestPuzzle } from "../../../model/rules.js";
import { chooseHeuristic, heuristicOf, setOptions } from "../../../state/compare.js";
import { dispatch } from "../../../state/store.js";
import { checkbox, select } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { splitSlider } from "./split.js";

/** @param {State} state */
export function settings(state) {
  const { limit, backward, no_undo, bound } = state.searches.options;
  const heuristic = heuristicOf(state);
  return h(
    "section.card.tuning.row",
    { "aria-label": t("compare.settings") },
    labelled(
      t("compare.heuristic"),
      HEURISTICS.map((name) => [name, t(`heuristic.${name}`)]),
      heuristic,
      (name) => dispatch(chooseHeuristic, name),
    ),
    labelled(
      t("compare.backward"),
      BACKWARD_SIDES.map((name) => [name, t(`backward.${name}`)]),
      backward,
      (side) => dispatch(setOptions, { backward: side === "colours" ? side : "boards" }),
    ),
    // Branch and bound cannot read the tables, and a link can set its bound apart.
    heuristic !== (bound ? "mismatch" : "none") &&
      h("p.note", {}, `${t("method.dfs")}: ${t(bound ? "heuristic.mismatch" : "heuristic.none")}`),
    checkbox(t("compare.noUndo"), no_undo, (on) => dispatch(setOptions, { no_undo: on })),
    (isContestPuzzle(state.puzzle) || limit !== null) &&
      checkbox(t("compare.limit"), limit !== null, (on) =>
        dispatch(setOptions, { limit: on ? JUDGE_LIMIT : null }),
      ),
    splitSlider(state),
  );
}

/** @param {Parameters<typeof select>} choice */
const labelled = (...choice) => h("label.option.row", {}, choice[0], select(...choice));
