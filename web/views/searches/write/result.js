// Beside the code: the task, the run under way, or what the last run showed.
import { say, t } from "../../../i18n/index.js";
import { STARTERS } from "../../../model/starters.js";
import { assignedPack, draftOf, puzzleOf, resultOf, starterOf } from "../../../state/write.js";
import { button, details } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { puzzlePicture } from "../../../ui/flat-board.js";
import { waiting } from "../../count.js";
import { packPictures } from "./assignment.js";
import { selectLine } from "./editor.js";
import { boardPicture, checkReport, gradeReport, programReport } from "./grade.js";

const MOVING = { moves: "board.moves", roll: 'board.roll("U")', shows: "board.shows(target)" };
/** What each kind of code can use, by the key of its explanation. */
const NAMES = {
  heuristic: { tops: "board.tops", poses: "board.poses", gap: "board.gap", ...MOVING },
  search: { board: "puzzle.board", target: "puzzle.target", goals: "puzzle.goals()", ...MOVING },
  judge: {},
};

/** @param {State} state */
export function resultCard(state) {
  const starter = starterOf(state);
  const { kind } = STARTERS[starter];
  const isRunning = state.write.job?.starter === starter;
  const result = isRunning ? null : resultOf(state);
  return h(
    "section.card.panel.code-result",
    { key: starter, tabindex: 0, "aria-label": t("write.result") },
    isRunning && progressOf(state),
    h("div.panel", { role: "status" }, result && outcomeOf(state, result.outcome)),
    result && result.source !== draftOf(state).text && h("p.note.outdated", {}, t("write.outdated")),
    result?.outcome.printed && printout(t("write.printed"), result.outcome.printed),
    result ? details(t("write.task"), task(state, kind)) : task(state, kind),
  );
}

/**
 * @param {State} state
 * @param {CodeKind} kind
 */
function task(state, kind) {
  const [puzzle, pack] = [puzzleOf(state), assignedPack(state)];
  return h(
    "div.panel.task",
    {},
    h("h2", {}, t(`task.${kind}`)),
    h("p", {}, t(`how.${kind}`)),
    puzzle && (pack ? packPictures(pack) : puzzlePicture(puzzle)),
    puzzle &&
      h(
        "dl",
        {},
        Object.entries(NAMES[kind]).flatMap(([name, code]) => [
          h("dt", {}, code),
          h("dd", {}, t(`name.${name}`)),
        ]),
      ),
  );
}

/** @param {State} state */
function progressOf(state) {
  const { progress, python } = state.write;
  const { done, last, total } = progress?.values ?? {};
  const share = progress
    ? Number(done ?? last) / Number(total)
    : python.phase === "loading" && python.progress;
  return h(
    "div.inset.code-progress",
    {},
    h("p", {}, progress ? say(progress) : waiting({ ...state, python, depth: null })),
    h("progress", { value: share || 0, "aria-hidden": true }),
  );
}

/**
 * @param {State} state
 * @param {Outcome} outcome
 */
const outcomeOf = (state, { stopped, fault, grade, check, report }) => [
  stopped && h("h2", {}, t("write.stopped")),
  report && h("h2", { class: report.verdict === "pass" ? "good" : "bad" }, t(`program.${report.verdict}`)),
  fault && faultBox(fault),
  ...(grade ? gradeReport(state, grade) : []),
  ...(check ? checkReport(check) : []),
  ...(report ? programReport(report) : []),
  report?.input && printout(t("write.input", { expected: String(report.expected?.join(" ")) }), report.input),
];

/** @param {CodeFault} fault */
const faultBox = ({ why, lines, board }) =>
  h(
    "div.alert.code-fault",
    { role: "alert" },
    h("p", {}, say(why)),
    lines.map(([line, text]) =>
      h(
        "div.code-line",
        {},
        button(t("write.line", { line }), () => selectLine(line)),
        h("code", {}, text),
      ),
    ),
    board && h("figure.inline", {}, boardPicture(board), h("figcaption", {}, t("write.onBoard"))),
  );

/**
 * @param {string} title
 * @param {string} text
 */
const printout = (title, text) =>
  h(
    "div.printout",
    {},
    h("h3", {}, title),
    h("pre.inset", { tabindex: 0, role: "group", "aria-label": title }, text),
  );
