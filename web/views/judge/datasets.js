// The datasets of the Judge view, a page at a time, so that any number of them stays quick.

import { formatNumber, t } from "../../i18n/index.js";
import { DATASET_LENGTH, JUDGE_LIMIT, OVER_LIMIT } from "../../model/constants.js";
import { fromKey } from "../../model/puzzles.js";
import { playInSolve } from "../../state/app.js";
import { setJudge } from "../../state/judge.js";
import { dispatch } from "../../state/store.js";
import { checkbox, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { targetPicture } from "../../ui/flat-board.js";
import { table } from "../../ui/table.js";

const PAGE_SIZE = 15;

/** @param {JudgeState} judge */
export function datasetList({ judged, comparison, page, onlyWrong }) {
  if (!judged?.datasets) return null;
  const wrong = comparison?.wrong ?? [];
  const filter = onlyWrong && wrong.length > 0 ? wrong : null;
  const total = (filter ?? judged.rolls).length;
  const lastPage = Math.ceil(total / PAGE_SIZE) - 1;
  const first = page * PAGE_SIZE;
  const shown = Array.from(
    { length: Math.min(PAGE_SIZE, total - first) },
    (_, at) => filter?.[first + at] ?? first + at,
  );
  const headings = [
    t("judge.number"),
    "x y",
    t("board.target"),
    t("diagnosis.expected"),
    ...(comparison ? [t("diagnosis.printed")] : []),
    t("diagnosis.watch"),
  ];
  /**
   * @param {string} icon
   * @param {string} label
   * @param {number} to
   */
  const turn = (icon, label, to) =>
    iconButton(icon, label, () => dispatch(setJudge, { page: to }), {
      "aria-disabled": to === page || to < 0 || to > lastPage,
    });
  return h(
    "section.card.panel.datasets",
    {},
    h(
      "div.heading",
      {},
      h("h2", {}, t("judge.datasets", { count: judged.rolls.length })),
      wrong.length > 0 &&
        checkbox(t("judge.onlyWrong"), onlyWrong, (on) => dispatch(setJudge, { onlyWrong: on, page: 0 })),
      lastPage > 0 &&
        h(
          "div.buttons",
          {},
          turn("first", t("judge.firstPage"), 0),
          turn("back", t("judge.previousPage"), page - 1),
          h("span.counter", { role: "status" }, `${page + 1}/${lastPage + 1}`),
          turn("forward", t("judge.nextPage"), page + 1),
          turn("last", t("judge.lastPage"), lastPage),
        ),
    ),
    table(
      t("judge.datasets", { count: total }),
      headings,
      shown.map((index) => row(judged, comparison, index)),
    ),
  );
}

/**
 * @param {Judged} judged
 * @param {Comparison | null} comparison
 * @param {number} index
 */
function row({ datasets, rolls }, comparison, index) {
  const puzzle = fromKey(datasets.slice(index * DATASET_LENGTH, (index + 1) * DATASET_LENGTH));
  const isOver = rolls[index] > JUDGE_LIMIT;
  const expected = isOver ? OVER_LIMIT : rolls[index];
  return [
    formatNumber(index + 1),
    puzzle.start.join(" "),
    targetPicture(puzzle.target),
    h("span", {}, expected, isOver && h("small", {}, " ", t("board.rollCount", { count: rolls[index] }))),
    ...(comparison ? [answer(comparison.answers[index], expected)] : []),
    iconButton("play", t("judge.watch", { number: index + 1 }), () => dispatch(playInSolve, puzzle, null), {
      class: "quiet",
    }),
  ];
}

/**
 * @param {number | undefined} printed
 * @param {number} expected
 */
function answer(printed, expected) {
  if (printed === undefined) return h("small", {}, t("judge.notCompared"));
  return printed === expected ? h("span.good", {}, `✓ ${printed}`) : h("b.bad", {}, `✗ ${printed}`);
}
