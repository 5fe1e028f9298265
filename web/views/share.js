// Share copies the view's first link at once. Its sheet shows what was copied, and offers the others.
import { addressWith } from "../effects/address.js";
import { copy } from "../effects/exports.js";
import { t } from "../i18n/index.js";
import { set } from "../state/app.js";
import { dispatch, getState } from "../state/store.js";
import { button, icon, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { part } from "./parts.js";

/**
 * @param {State} state
 * @returns {Sharing}
 */
const sharing = (state) =>
  part(state.view)?.share?.(state) ?? { links: [{ label: t("share.link"), changes: {} }] };

/** @param {Sharing["links"][0]} link */
function copyLink({ changes, address }) {
  // The reader has a language of their own, and gets a draft only when that is what is on show.
  const text = address ?? addressWith({ draft: null, ...changes, lang: null });
  dispatch(set, { sheet: { text, isRefused: false } });
  copy(text, "share.copied");
}

/** @param {State} state */
export const shareButton = (state) =>
  button([icon("share"), h("span", {}, t("share.share"))], () => copyLink(sharing(state).links[0]), {
    class: "share beside",
    "aria-expanded": state.sheet !== null,
  });

const close = () => dispatch(set, { sheet: null });

export function closeSheetWhenLeft() {
  addEventListener("keydown", ({ key }) => key === "Escape" && getState().sheet && close());
  addEventListener("pointerdown", ({ target }) => {
    const { sheet, picture } = getState();
    const isDrawing = picture && !picture.file && !picture.problem; // Closing would cancel it.
    if (sheet && !isDrawing && target instanceof Element && !target.closest(".sheet")) close();
  });
}

/** @param {State} state */
export function shareSheet(state) {
  const { sheet } = state;
  if (!sheet) return null;
  const { links, note, about } = sharing(state);
  const select = (/** @type {Event} */ { target }) => /** @type {HTMLTextAreaElement} */ (target).select();
  return h(
    "div.sheet.card",
    { role: "dialog", "aria-label": t("share.share") },
    h(
      "div.sheet-head",
      {},
      h(
        "label",
        {},
        t(sheet.isRefused ? "share.copyRefused" : "share.onClipboard"),
        h("textarea", { readonly: true, rows: sheet.isRefused ? 3 : 1, value: sheet.text, onfocus: select }),
      ),
      iconButton("close", t("app.close"), close),
    ),
    note && h("p.note", {}, note),
    h(
      "div.sheet-choices.row",
      {},
      links.map((link) => button(link.label, () => copyLink(link))),
      part("pictures").draw(state),
    ),
    about?.(sheet.text),
    button(t("share.pack"), () => dispatch(set, { sheet: null, dialog: "pack" }), { class: "to-pack" }),
  );
}
