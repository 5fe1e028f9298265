// The editorial's steps on the present puzzle, each with the boards that it expands.
import { t } from "../../../i18n/index.js";
import { JUDGE_LIMIT } from "../../../model/constants.js";
import { compareOf, searchDepth, showAllMethods, stepTrials } from "../../../state/compare.js";
import { h } from "../../../ui/dom.js";
import { editorialAddress } from "../../editorial.js";
import { pageLink } from "../../page-link.js";
import { bar, mostOf, resultBar } from "../bar.js";
import { splitSlider, workAt } from "./split.js";

/** @param {State} state */
export function steps(state) {
  const { results } = compareOf(state);
  const trials = stepTrials(state);
  const [dfs, idastar, patterns] = [trials.dfs, trials.idastar, trials.patterns].map(
    ({ name }) => results[name],
  );
  const [oneSide, twoSides] = [workAt(state, Number.POSITIVE_INFINITY), workAt(state)];
  const even = oneSide && workAt(state, Math.ceil(oneSide.split / 2));
  const most = mostOf([oneSide, twoSides, even, dfs, idastar, patterns]);
  return h(
    "section.card.story",
    {},
    h("h2", {}, t("compare.expanded")),
    h(
      "ol",
      {},
      step("breadth-first-search", t("method.bfs"), t("story.bfs"), bar(oneSide, most)),
      step(
        "two-sides",
        t("method.bidirectional"),
        t("story.bidirectional"),
        bar(twoSides, most),
        splitSlider(state),
        h("div.even", {}, h("p.idea", {}, even && t("compare.evenSplit", even)), bar(even, most)),
      ),
      step("branch-and-bound", t("method.dfs"), aboutCeiling(state), resultBar(dfs, most)),
      step("ida", t("method.idastar"), t("about.idastar"), resultBar(idastar, most)),
      step(
        "pattern-tables",
        t("heuristic.patterns"),
        t(state.puzzle.cube ? "story.marked" : "story.patterns"),
        resultBar(patterns, most),
      ),
    ),
    h(
      "div.onward.row",
      {},
      h("p.note", {}, t("compare.counts")),
      pageLink(showAllMethods, `${t("compare.all")} →`),
    ),
  );
}

/** @param {State} state */
export const aboutCeiling = (state) =>
  t(Number(searchDepth(state)) > JUDGE_LIMIT ? "about.dfsBeyond" : "about.dfs");

/**
 * @param {string} anchor of its section in the editorial
 * @param {string} name
 * @param {string} idea
 * @param {...Child} work
 */
function step(anchor, name, idea, ...work) {
  return h(
    "li",
    {},
    h("h3", {}, h("a", { href: editorialAddress(`#${anchor}`), title: t("compare.read") }, name)),
    h("p.idea", {}, idea),
    ...work,
  );
}
