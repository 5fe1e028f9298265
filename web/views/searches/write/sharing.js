// What Share offers in Write: the assignment as it was set, or a handout of the code in the editor.
import { copy } from "../../../effects/exports.js";
import { t } from "../../../i18n/index.js";
import { ASKS, fitsInLink, MOST_HANDOUT_KILOBYTES } from "../../../model/assignment-link.js";
import { gradeCommand, MOST_IN_COMMAND_PROMPT } from "../../../model/grade-command.js";
import { readLink } from "../../../model/link.js";
import { draftOf } from "../../../state/write.js";
import { alertBox, button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";

/** Mail and chat programs have no common limit, but many have one near this. */
const MOST_SENT_WHOLE = 2000;

/**
 * The first link is copied at once, so it must not give the student's work away.
 * @param {State} state
 * @returns {Sharing}
 */
export function share(state) {
  const { text } = draftOf(state);
  const plain = { label: t("share.link"), changes: {} };
  if (!fitsInLink(text))
    return { links: [plain], note: t("share.handoutTooLong", { kilobytes: MOST_HANDOUT_KILOBYTES }), about };
  const handout = { label: t("share.handout"), changes: { assignment: { ...state.assignment, code: text } } };
  return { links: [plain, handout], note: t("share.handoutNote"), about };
}

/** @param {string} copied which is the command itself, if the browser has refused to copy that */
function about(copied) {
  const assignment = copied.startsWith("http") && readLink(new URL(copied).hash).link.assignment;
  if (!assignment) return [];
  const isLong = copied.length > MOST_SENT_WHOLE;
  return [
    isLong && alertBox([t("share.long", { count: copied.length, most: MOST_SENT_WHOLE })]),
    assignment.code !== null && ASKS[assignment.starter] !== "judge" && commandBox(gradeCommand(copied)),
  ];
}

/** @param {string} command */
const commandBox = (command) =>
  h(
    "div.grade-command.panel",
    {},
    h("p", {}, t("share.command")),
    h("pre.inset", { tabindex: 0, role: "group", "aria-label": t("share.command") }, command),
    command.length > MOST_IN_COMMAND_PROMPT && h("p.note", {}, t("share.powerShell")),
    button(t("share.copyCommand"), () => copy(command, "judge.copied")),
  );
