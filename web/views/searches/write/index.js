// The Write part: the user's own heuristic, search or judge program, beside what running it showed.
import { followRuns } from "../../../effects/code-runs.js";
import { downloadDraft, followAssignment, followDrafts, openDraft } from "../../../effects/drafts.js";
import { t } from "../../../i18n/index.js";
import { tellingLines } from "../../../model/drafts.js";
import { firstCodeOf } from "../../../model/starters.js";
import { set } from "../../../state/app.js";
import { dispatch } from "../../../state/store.js";
import { draftOf, isRunning, NEW_WRITE, replaceCode, startRun, stopRun } from "../../../state/write.js";
import { button, icon, select } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { fileDrop, fileInput } from "../../../ui/file-input.js";
import { draftPicker, puzzlePicker } from "./assignment.js";
import { editor, editorKeys, upgradeEditor } from "./editor.js";
import { resultCard } from "./result.js";

export { share } from "./sharing.js";

const MOST_QUOTED = 80;

export function start() {
  dispatch(set, { write: NEW_WRITE });
  followDrafts();
  followAssignment();
  followRuns();
  upgradeEditor();
}

/** @param {State} state */
export function draw(state) {
  const draft = draftOf(state);
  return [
    h(
      "section.card.panel.workbench",
      fileDrop(openDraft),
      h("div.beside.code-tools", {}, draftPicker(state), fileButtons(draft)),
      editor(state),
      draft.text === state.assignment.code && h("p.note", {}, t("share.codeFromLink")),
      runRow(state),
      draft.earlier.length > 0 && earlierPicker(draft),
    ),
    resultCard(state),
  ];
}

/** @param {CodeDraft} draft */
function fileButtons({ text, assignment }) {
  const first = firstCodeOf(assignment);
  return [
    fileInput("code-file", openDraft, ".py,.txt"),
    tool("open", t("app.open"), () => document.getElementById("code-file")?.click()),
    tool("download", t("write.download"), () => downloadDraft(assignment.starter, text)),
    tool("restart", t("write.startOver"), () => dispatch(replaceCode, first), text === first),
  ];
}

/** @type {WeakMap<string[], string[]>} The menu is drawn at every key, and its drafts may be long. */
const quotes = new WeakMap();

/** @param {CodeDraft} draft */
function earlierPicker({ earlier, assignment }) {
  const lines = quotes.get(earlier) ?? tellingLines([...earlier, firstCodeOf(assignment)]);
  quotes.set(earlier, lines);
  return select(
    t("write.earlier"),
    [
      ["", `${t("write.earlier")}…`],
      ...earlier.map((_, index) => [String(index), `${index + 1}. ${lines[index].slice(0, MOST_QUOTED)}`]),
    ],
    "",
    (index) => index && dispatch(replaceCode, earlier[Number(index)]),
  );
}

/**
 * @param {string} name of its icon, which is all that a narrow card shows
 * @param {string} label
 * @param {() => void} act
 */
const tool = (name, label, act, isOff = false) =>
  button([icon(name), h("span", {}, label)], act, {
    "aria-label": label,
    title: label,
    "aria-disabled": isOff,
  });

/** @param {State} state Stop stands beside Run, where the second half of a double click cannot land. */
function runRow(state) {
  const { starter, code } = state.assignment;
  return h(
    "div.beside.run-row",
    {},
    button(t("write.run"), () => dispatch(startRun), { class: "primary", "aria-disabled": isRunning(state) }),
    state.write.job
      ? button(t("write.stop"), () => dispatch(stopRun), { class: "primary stop" })
      : code === null && starter !== "judge" && puzzlePicker(state),
    h("p.note", {}, editorKeys()),
  );
}
