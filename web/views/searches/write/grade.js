// How the user's code fared. A heuristic's grade is its flaw, and the work that it saves.
import { say, t } from "../../../i18n/index.js";
import { startBoard, topsOf } from "../../../model/rules.js";
import { dispatch } from "../../../state/store.js";
import { watchOwn } from "../../../state/watch.js";
import { startRun } from "../../../state/write.js";
import { button, details } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { cubeTile, describeTops, rolledOut } from "../../../ui/flat-board.js";
import { diagnosisOf, mistakeLine } from "../../diagnosis.js";
import { bar, mostOf } from "../bar.js";

/**
 * @param {Grade} grade
 * @param {Grade | undefined} earlier
 */
export function gradeReport(grade, earlier) {
  const { admissible, consistent, counterexample: flaw, drop, verdicts, toProve } = grade;
  const [headline, ...counts] = verdicts.admissible.map(say);
  const estimate = (/** @type {number} */ estimate) => t("grade.estimate", { estimate });
  const dropPicture = drop && pathPicture(drop.board, drop.move, estimate(drop.before), estimate(drop.after));
  const consistency = say(verdicts.consistent[0]);
  return [
    h("h2", { class: admissible ? "good" : "bad" }, headline),
    flaw && pathPicture(flaw.board, flaw.moves, estimate(flaw.estimate), t("grade.target")),
    ...[...counts, ...verdicts.shortest.map(say)].map(note),
    flaw && dropPicture
      ? details(consistency, dropPicture)
      : h("p", { class: consistent ? "good" : "bad" }, consistency),
    !flaw && dropPicture,
    workBars(grade, earlier),
    admissible &&
      toProve !== null &&
      h(
        "div",
        {},
        button(t("grade.tryAll", { total: toProve }), () => dispatch(startRun, true)),
      ),
  ];
}

/**
 * @param {Grade} grade
 * @param {Grade | undefined} earlier
 */
function workBars(grade, earlier) {
  /** @type {[string, Work][]} */
  const rows = Object.entries({ ...grade.baselines, ...(earlier && { earlier }), yours: grade });
  const most = mostOf(rows.map(([, work]) => work));
  rows.sort(
    ([, one], [, other]) => Number(!other.rolls) - Number(!one.rolls) || other.expanded - one.expanded,
  );
  return h(
    "div.work",
    {},
    h("h3", {}, t("grade.work")),
    h(
      "dl",
      {},
      rows.map(([name, { expanded, rolls }]) =>
        h(
          "div",
          { class: name },
          h("dt", {}, name in grade.baselines ? t(`heuristic.${name}`) : t(`work.${name}`)),
          h("dd", {}, bar({ expanded }, most, rolls !== null)),
        ),
      ),
    ),
  );
}

// How a search or a judge program fared.

/** @param {SearchCheck} check */
export function checkReport({ verdicts, failure, recording }) {
  const [headline, grounds, coverage] = verdicts.map(say);
  return [
    h("h2", { class: failure ? "bad" : "good" }, headline),
    h("p", {}, grounds, failure && ` ${t("check.shortest")}`),
    failure && pathPicture(startBoard(failure.puzzle), failure.moves, t("watch.start"), t("grade.target")),
    note(coverage),
    h(
      "div",
      {},
      button(t("check.watch"), () => dispatch(watchOwn, recording)),
    ),
  ];
}

/** @param {ProgramReport} report */
export function programReport({ verdict, cases, mistakes, findings, failing }) {
  if (failing) return [diagnosisOf({ mistakes, findings, failing })];
  return [
    verdict === "pass" && h("p", {}, t("write.passed", { cases })),
    ...mistakes.map(mistakeLine),
    ...findings.map((finding) => h("p", {}, say(finding))),
  ];
}

// Small boards from above, with every cube's sides.

/**
 * @param {Board} board
 * @param {string} [move] the next one, shown in the gap
 */
export const boardPicture = (board, move) =>
  h(
    "div.picture",
    { role: "img", "aria-label": describeTops(topsOf(board)) + (move ? `: ${t(`move.${move}`)}` : "") },
    board.map((pose) => cubeTile(pose, move)),
  );

/**
 * @param {Board} board
 * @param {string} moves
 * @param {string} first the caption of the first board
 * @param {string} last
 */
const pathPicture = (board, moves, first, last) =>
  rolledOut(board, moves, (each, rolls) => [
    boardPicture(each, moves[rolls]),
    h("strong", {}, rolls === 0 ? first : rolls === moves.length && last),
  ]);

/** @param {string} text It may list puzzles, and no line breaks between a start and its target. */
const note = (text) => h("p.note", {}, text.replace(/(\d) (\d) (?=[A-Z])/g, "$1\u00a0$2\u00a0"));
