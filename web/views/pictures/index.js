// What the Share sheet offers besides links.
import { addressWith } from "../../effects/address.js";
import { copy } from "../../effects/exports.js";
import { t } from "../../i18n/index.js";
import { set } from "../../state/app.js";
import { dispatch } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

function copyEmbedCode() {
  const frame = document.createElement("iframe");
  frame.setAttribute("src", addressWith({ draft: null, lang: null, embed: true }));
  Object.assign(frame, { title: t("app.name"), width: "480", height: "480" });
  dispatch(set, { sheet: { text: frame.outerHTML, isRefused: false } });
  copy(frame.outerHTML, "pictures.embedCopied");
}

/** @param {State} state */
export const draw = ({ view }) =>
  view !== "judge" && h("div.pictures", {}, button(t("pictures.embed"), copyEmbedCode));
