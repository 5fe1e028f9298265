// The pack editor, in a dialog: the pack's title, a tray of its puzzles, and the ways to pass it on.
import { keyName } from "../../effects/keys.js";
import { copyPackLink, followPacks, openPackFile, savePackFile } from "../../effects/packs.js";
import { printInPlaceOfPage } from "../../effects/print.js";
import { say, t } from "../../i18n/index.js";
import { opensWrite } from "../../model/link.js";
import { EMPTY_PACK, packField } from "../../model/own-packs.js";
import { parsePack } from "../../model/pack-link.js";
import { retry } from "../../python/client.js";
import { set } from "../../state/app.js";
import {
  assignPack,
  deletePack,
  NEW_PACK_EDITOR,
  ownPack,
  playPack,
  restore,
  setPackEditor,
  switchTo,
} from "../../state/pack-editor.js";
import { dispatch, subscribe } from "../../state/store.js";
import { alertBox, button, select } from "../../ui/controls.js";
import { h, withField } from "../../ui/dom.js";
import { fileDrop, fileInput } from "../../ui/file-input.js";
import { waiting } from "../count.js";
import { dialog } from "../dialog.js";
import { editButtons, editKeys } from "../undo.js";
import { canAdd, titleField, tray } from "./tray.js";

export { needs } from "../../effects/requests/pack.js";

const DELETE = "-"; // No pack's field is like it.
const UNDO_KEYS = editKeys(restore);

export function start() {
  dispatch(set, { packEditor: NEW_PACK_EDITOR });
  followPacks();
  subscribe(({ dialog, packEditor: { booklet } }, previous) => {
    // What was said of the last step, such as what is on the clipboard, may be untrue by the next visit.
    if (!dialog && previous.dialog)
      queueMicrotask(() => dispatch(setPackEditor, { report: null, printing: null }));
    if (booklet && booklet !== previous.packEditor.booklet) setTimeout(printInPlaceOfPage, 0, booklet);
  });
}

/** @param {State} state */
export function draw(state) {
  return dialog(
    t("pack.heading"),
    h(
      "div.pack-editor.panel",
      { onkeydown, ...fileDrop(openPackFile) },
      h(
        "div.pack-lid.buttons",
        {},
        titleField(0, ownPack(state).title, t("pack.title"), t("pack.title")),
        editButtons(state.packEditor.edits, restore),
      ),
      copyOffer(state),
      tray(state),
      reportOf(state),
      actions(state),
    ),
  );
}

/** @param {State} state in which someone else's pack may be open */
function copyOffer({ pack, packEditor }) {
  const field = pack && packField(pack); // with its own count, if its link was cut short
  if (!field || [packEditor.packs, ...packEditor.edits.before].some((packs) => packs.includes(field)))
    return null;
  return button(t("pack.editCopy", { title: nameOf(pack) }), () => dispatch(switchTo, field), {
    class: "pack-offer",
  });
}

/** @param {Pack} pack */
const nameOf = ({ title }) => title.trim() || t("pack.untitled");

/** @param {State} state */
function actions(state) {
  const pack = ownPack(state);
  const { printing } = state.packEditor;
  const isWriting = opensWrite(state) && state.assignment.code === null;
  const whole = { "aria-disabled": !pack.levels.length };
  const main = { ...whole, class: !canAdd(state) && "primary" };
  return h(
    "div.pack-actions.row.fill",
    {},
    h(
      "div.row.fill",
      {},
      button(t("pack.copyLink"), () => copyPackLink(pack), isWriting ? whole : main),
      isWriting
        ? button(t("pack.assign"), () => dispatch(assignPack), main)
        : button(t("view.play"), () => dispatch(playPack), whole),
      button(
        t(printing ? "app.cancel" : "pack.print"),
        () => dispatch(setPackEditor, { printing: printing ? null : {}, report: null }),
        { ...whole, key: Boolean(printing) },
      ),
    ),
    h(
      "div.row.fill",
      {},
      button(t("app.open"), () => document.getElementById("pack-file")?.click(), {
        "aria-busy": state.packEditor.file !== null,
      }),
      button(t("app.save"), () => savePackFile(pack), whole),
      otherPacks(state.packEditor.packs),
      fileInput("pack-file", openPackFile),
    ),
  );
}

/** @param {string[]} packs */
function otherPacks([own, ...others]) {
  /** @param {string} field */
  function label(field) {
    const pack = /** @type {Pack} */ (parsePack(field));
    return t("pack.other", { title: nameOf(pack), count: pack.levels.length });
  }
  return select(
    t("pack.others"),
    [
      ["", t("pack.others")],
      [EMPTY_PACK, t("pack.new")],
      ...others.map((field) => [field, label(field)]),
      ...(own === EMPTY_PACK ? [] : [[DELETE, t("pack.delete")]]),
    ],
    "",
    (choice) => (choice === DELETE ? dispatch(deletePack) : choice && dispatch(switchTo, choice)),
  );
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  const reducer = UNDO_KEYS[`Ctrl+${event.shiftKey ? "Shift+" : ""}${keyName(event)}`];
  if (!reducer || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  dispatch(reducer);
}

// What came of the last thing done in the pack editor, or what it is waiting for.

const LONG_LINK = 2000;

/** @param {State} state */
function reportOf(state) {
  const { report, file, printing } = state.packEditor;
  const { python, counts } = state;
  const words = report?.messages.map(say) ?? [];
  const awaitsPython =
    python.phase !== "ready" && (file || printing || ownPack(state).levels.some(({ key }) => !counts[key]));
  return h(
    "div.pack-report",
    {},
    state.storageFault && alertBox([t(`storage.${state.storageFault}`)]),
    report?.isRefused && alertBox(words),
    h("p.note", { role: "status" }, printing ? t("print.working") : !report?.isRefused && words),
    report?.address ? linkBox(report.address) : [],
    awaitsPython &&
      (python.phase === "failed"
        ? alertBox([say(python.why)], button(t("app.retry"), retry))
        : h("p.note", {}, waiting(state))),
    printing?.progress && h("p.note", {}, t("print.progress", printing.progress)),
  );
}

/** @param {string} address */
const linkBox = (address) => [
  h("input", {
    readonly: true,
    value: address,
    "aria-label": t("pack.link"),
    onfocus: withField((field) => field.select()),
  }),
  address.length > LONG_LINK && h("p.note", {}, t("pack.longLink", { length: address.length })),
];
