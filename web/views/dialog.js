// A part that opens over the view.
import { t } from "../i18n/index.js";
import { set } from "../state/app.js";
import { dispatch } from "../state/store.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export const dialog = (title, ...content) =>
  h(
    "dialog.card",
    {
      key: title,
      "aria-labelledby": "dialog-title",
      closedby: "any",
      onclose: () => dispatch(set, { dialog: null }),
      drawn: (/** @type {HTMLDialogElement} */ element) => element.open || element.showModal(),
    },
    h(
      "div.heading",
      {},
      h("h2", { id: "dialog-title" }, title),
      iconButton("close", t("app.close"), () => document.querySelector("dialog")?.close()),
    ),
    ...content,
  );
