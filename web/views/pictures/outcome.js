// The picture that is being made: its progress, and then what can be done with it.
import { canShareFile, downloadFile, shareFile } from "../../effects/exports.js";
import { say, t } from "../../i18n/index.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { waiting } from "../count.js";
import { canvas, forgetPicture } from "./making.js";

/** @type {WeakSet<Element>} */
const appeared = new WeakSet();

/**
 * The button that comes next takes the focus when it appears, and so comes into sight.
 * @param {string} key
 */
const next = (key) => ({
  key,
  drawn(/** @type {HTMLElement} */ element) {
    if (!appeared.has(element)) queueMicrotask(() => element.focus());
    appeared.add(element);
  },
});

/**
 * @param {State} state
 * @param {Picture} picture
 */
export function outcome(state, { progress, file, note, problem }) {
  if (problem) return h("p.alert", { role: "alert", key: "problem" }, say(problem));
  const making = state.python.phase === "ready" || progress ? t("pictures.making") : waiting(state);
  return h(
    "div.picture-outcome",
    {},
    h("div.picture-preview", { "aria-hidden": true }, canvas),
    h(
      "p",
      { role: "status" },
      file ? t("pictures.ready", { kilobytes: Math.ceil(file.size / 1000) }) : making,
      h("span.note", {}, note && say(note)),
    ),
    h(
      "div.picture-actions",
      {},
      file
        ? handingOver(file)
        : [
            h("progress", { max: 1, value: progress, "aria-label": t("pictures.making") }),
            button(t("pictures.cancel"), forgetPicture, next("cancel")),
          ],
    ),
  );
}

/** @param {File} file */
const handingOver = (file) =>
  canShareFile(file)
    ? [
        button(t("pictures.send"), () => shareFile(file), { class: "primary", ...next("send") }),
        button(t("pictures.save"), () => downloadFile(file)),
      ]
    : [button(t("pictures.saveAgain"), () => downloadFile(file), next("save"))];
