// What the Share sheet offers besides links.
import { addressWith } from "../../effects/address.js";
import { copy } from "../../effects/exports.js";
import { t } from "../../i18n/index.js";
import { set } from "../../state/app.js";
import { dispatch, subscribe } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { forgetPicture, makePicture } from "./making.js";
import { offersOf } from "./offers.js";
import { outcome } from "./outcome.js";

export function start() {
  dispatch(set, { picture: null });
  subscribe(({ sheet, picture }) => picture && !sheet && queueMicrotask(forgetPicture));
}

function copyEmbedCode() {
  const frame = document.createElement("iframe");
  frame.setAttribute("src", addressWith({ draft: null, lang: null, embed: true }));
  Object.assign(frame, { title: t("app.name"), width: "480", height: "480" });
  dispatch(set, { sheet: { text: frame.outerHTML, isRefused: false } });
  copy(frame.outerHTML, "pictures.embedCopied");
}

/** @param {State} state */
export function draw(state) {
  if (state.view === "judge") return null;
  const offers = offersOf(state).map((offer) =>
    button(offer.label, () => makePicture(offer), { "aria-disabled": !offer.film }),
  );
  return h(
    "div.pictures",
    {},
    button(t("pictures.embed"), copyEmbedCode),
    offers.length > 0 && h("div.picture-offers", {}, offers),
    state.picture && outcome(state, state.picture),
  );
}
