// The Write part: the user's own heuristic, search or judge program, beside what running it showed.
import { followRuns } from "../../../effects/code-runs.js";
import { downloadDraft, followDrafts, openDraft } from "../../../effects/drafts.js";
import { t } from "../../../i18n/index.js";
import { fitsInLink, MOST_HANDOUT_KILOBYTES } from "../../../model/search-link.js";
import { STARTERS } from "../../../model/starters.js";
import { set } from "../../../state/app.js";
import { dispatch } from "../../../state/store.js";
import {
  assignedPack,
  chooseStarter,
  draftOf,
  endRun,
  firstCodeOf,
  NEW_WRITE,
  replaceCode,
  starterOf,
  startRun,
} from "../../../state/write.js";
import { button, icon, select } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { fileDrop, fileInput } from "../../../ui/file-input.js";
import { assignmentPicker } from "./assignment.js";
import { editor, editorKeys, upgradeEditor } from "./editor.js";
import { resultCard } from "./result.js";

const MOST_QUOTED = 40;

export function start() {
  dispatch(set, { write: NEW_WRITE });
  followDrafts();
  followRuns();
  upgradeEditor();
}

/**
 * The first link is copied at once, so it must not give the student's work away.
 * @param {State} state
 * @returns {Sharing}
 */
export function share(state) {
  const { text } = draftOf(state);
  const pack = assignedPack(state);
  const plain = { label: t("share.link"), changes: { pack } };
  if (!fitsInLink(text))
    return { links: [plain], note: t("share.handoutTooLong", { kilobytes: MOST_HANDOUT_KILOBYTES }) };
  const handout = { label: t("share.handout"), changes: { pack, handout: { ...state.handout, code: text } } };
  return { links: [plain, handout], note: t("share.handoutNote") };
}

/** @param {State} state */
export function draw(state) {
  const starter = starterOf(state);
  return [
    h(
      "section.card.panel.workbench",
      fileDrop((file) => openDraft(starter, file)),
      h("div.row.code-tools", {}, starterPicker(starter), fileButtons(state)),
      editor(state),
      draftOf(state).text === state.handout.code && h("p.note", {}, t("share.codeFromLink")),
      runRow(state),
    ),
    resultCard(state),
  ];
}

/** @param {string} starter */
const starterPicker = (starter) =>
  select(
    t("write.starter"),
    Object.entries(STARTERS).map(([name, { kind }]) => [
      name,
      t(`starter.${kind}`, kind === "search" ? { method: t(`method.${name}`) } : {}),
    ]),
    starter,
    (name) => dispatch(chooseStarter, name),
  );

/** @param {State} state */
function fileButtons(state) {
  const starter = starterOf(state);
  const { text, earlier } = draftOf(state);
  const source = firstCodeOf(state);
  return [
    fileInput("code-file", (file) => openDraft(starter, file), ".py,.txt"),
    tool("open", t("write.open"), () => document.getElementById("code-file")?.click()),
    tool("download", t("write.download"), () => downloadDraft(starter, text)),
    tool("restart", t("write.startOver"), () => dispatch(replaceCode, starter, source), text === source),
    earlier.length === 1 &&
      tool("undo", t("write.bringBack"), () => dispatch(replaceCode, starter, earlier[0])),
    earlier.length > 1 && earlierPicker(starter, earlier),
  ];
}

/**
 * @param {string} starter
 * @param {string[]} earlier
 */
const earlierPicker = (starter, earlier) =>
  select(
    t("write.earlier"),
    [
      ["", `${t("write.earlier")}…`],
      ...earlier.map((text, index) => {
        const lines = text.trimEnd().split("\n");
        // Drafts of one starter begin alike, so the last line tells them apart better.
        const ending = lines[lines.length - 1].trim().slice(0, MOST_QUOTED);
        return [String(index), t("write.earlierDraft", { number: index + 1, count: lines.length, ending })];
      }),
    ],
    "",
    (index) => index && dispatch(replaceCode, starter, earlier[Number(index)]),
  );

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

/** @param {State} state */
function runRow(state) {
  const { job } = state.write;
  return h(
    "div.row.run-row",
    {},
    job
      ? button(t("write.stop"), () => dispatch(endRun, { stopped: true }), { class: "primary stop" })
      : button(t("write.run"), () => dispatch(startRun), { class: "primary" }),
    STARTERS[starterOf(state)].puzzle && assignmentPicker(state),
    h("p.note", {}, editorKeys()),
  );
}
