// Beside the code: the task, the run under way, or what the last run showed.
import { say, t } from "../../../i18n/index.js";
import { ASKS } from "../../../model/assignment-link.js";
import { draftName } from "../../../model/drafts.js";
import { draftOf, isRunning, resultOf } from "../../../state/write.js";
import { button, details } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { waiting } from "../../count.js";
import { task } from "./assignment.js";
import { selectLine } from "./editor.js";
import { boardPicture, checkReport, gradeReport, programReport } from "./grade.js";

/** @param {State} state */
export function resultCard(state) {
  const { assignment } = state;
  const result = isRunning(state) ? null : resultOf(state);
  return h(
    "section.card.panel.code-result",
    { key: draftName(assignment), tabindex: 0, "aria-label": t("write.result") },
    isRunning(state) && progressOf(state),
    h("div.panel", { role: "status" }, result && outcomeOf(result, ASKS[assignment.starter])),
    result && result.source !== draftOf(state).text && h("p.note.outdated", {}, t("write.outdated")),
    result?.outcome.printed && printout(t("write.printed"), result.outcome.printed),
    result ? details(t("write.task"), task(assignment)) : task(assignment),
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
    h("p", {}, progress ? say(progress) : waiting({ ...state, python })),
    h("progress", { value: share || 0, "aria-hidden": true }),
  );
}

/**
 * A fault that comes with no verdict is this browser's own limit, such as its clock, memory or stack.
 * @param {CodeResult} result
 * @param {CodeKind} asked
 */
function outcomeOf({ outcome, grades }, asked) {
  const { stoppedAt, verdict, untouched, passedOver, fault, faults = {}, grade, check, report } = outcome;
  /** @param {"heuristic" | "search"} kind @param {ReturnType<typeof gradeReport> | undefined} found */
  function partOf(kind, found) {
    const own = faults[kind];
    if (!own && !found) return [];
    return [
      asked === "both" && h("p.note.graded", {}, t(`starter.${kind}`)),
      untouched?.includes(kind) && h("p.inset", {}, t("write.untouched")),
      own && faultBox(own),
      ...(found ?? []),
    ];
  }
  return [
    ...(stoppedAt ? [h("h2", {}, t("write.stopped")), ...codeLines(stoppedAt)] : []),
    report && h("h2", { class: report.verdict === "pass" ? "good" : "bad" }, t(`program.${report.verdict}`)),
    (fault || verdict === null) && !report && h("h2", {}, t("write.noVerdict")),
    fault && faultBox(fault),
    passedOver?.[0] && passedOverBox(passedOver),
    // The search's report is the shorter, so both headlines are near the top.
    ...partOf("search", check && checkReport(check)),
    ...partOf("heuristic", grade && gradeReport(grade, grades[1]?.grade)),
    ...(report ? programReport(report) : []),
    report?.input &&
      printout(t("write.input", { expected: String(report.expected?.join(" ")) }), report.input),
  ];
}

/** @param {CodeFault} fault */
const faultBox = ({ why, lines, board }) =>
  h(
    "div.alert.code-fault.row",
    { role: "alert" },
    h("p", {}, say(why)),
    codeLines(lines),
    board && h("figure.row", {}, boardPicture(board), h("figcaption", {}, t("write.onBoard"))),
  );

/** @param {PassedOver[]} statements */
const passedOverBox = (statements) =>
  h(
    "div.inset.panel.passed-over",
    {},
    h("strong", {}, t("write.passedOver", { count: statements.length })),
    statements.flatMap(({ line, text, why }) => [...codeLines([[line, text]]), h("p.note", {}, say(why))]),
  );

/** @param {CodeFault["lines"]} lines */
const codeLines = (lines) =>
  lines.map(([line, text]) =>
    h(
      "div.code-line.beside",
      {},
      button(t("write.line", { line }), () => selectLine(line)),
      h("code", {}, text),
    ),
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
