// Carrying one's progress to another device, in a dialog.
import { loadBackup, saveBackup } from "../../effects/backup.js";
import { say, t } from "../../i18n/index.js";
import { alertBox, button, paragraph } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { fileInput } from "../../ui/file-input.js";
import { dialog } from "../dialog.js";

/** @param {State} state */
export function draw({ backupReport }) {
  const words = backupReport?.messages.map(say) ?? [];
  return dialog(
    t("app.backup"),
    h("p", {}, t("backup.about")),
    h(
      "div.row.fill",
      {},
      button(t("backup.save"), saveBackup, { class: "primary" }),
      button(t("backup.load"), () => document.getElementById("backup-file")?.click()),
      fileInput("backup-file", loadBackup, ".json"),
    ),
    h("p.note", {}, t("backup.merges")),
    backupReport?.isRefused && alertBox(words),
    h(
      "div",
      { role: "status", class: backupReport && !backupReport.isRefused && "inset" },
      !backupReport?.isRefused && words.map(paragraph),
    ),
  );
}
