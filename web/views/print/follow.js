// Keeps the page ready to print. What this draws stands beside the view, and outlasts any change of it.

import { cancelBooklet } from "../../effects/print.js";
import { say, t } from "../../i18n/index.js";
import { retry } from "../../python/client.js";
import { onShow } from "../../state/player.js";
import { getState, subscribe } from "../../state/store.js";
import { alertBox, button } from "../../ui/controls.js";
import { h, render } from "../../ui/dom.js";
import { waiting } from "../count.js";
import { fitToPaper, paper } from "./paper.js";

export function followPrinting() {
  const root = document.body.appendChild(document.createElement("div"));
  root.id = "printing";
  let isPrinting = false;

  const draw = () => {
    const state = getState();
    render(root, [bookletProgress(state) || "", (isPrinting && paper(onShow(state))) || ""]);
  };

  subscribe(draw);
  addEventListener("beforeprint", fitToPaper);
  for (const event of ["beforeprint", "afterprint"])
    addEventListener(event, () => {
      isPrinting = event === "beforeprint";
      draw();
    });
  draw();
}

// What is said while Python makes a booklet.

/** @param {State} state */
function bookletProgress(state) {
  const { booklet, python } = state;
  if (!booklet) return null;
  const why = booklet.hasFailed ? t("print.failed") : python.phase === "failed" && say(python.why);
  return h(
    "dialog.card.panel",
    {
      "aria-labelledby": "booklet-title",
      onclose: cancelBooklet,
      drawn: (/** @type {HTMLDialogElement} */ element) => element.open || element.showModal(),
    },
    h("h2", { id: "booklet-title" }, t("print.working")),
    why && alertBox([why]),
    !why && h("p", {}, booklet.progress ? t("print.progress", booklet.progress) : waiting(state)),
    h(
      "div.row.fill",
      {},
      python.phase === "failed" && button(t("app.retry"), retry),
      button(t("app.cancel"), () => [...document.querySelectorAll("dialog")].at(-1)?.close()),
    ),
  );
}
