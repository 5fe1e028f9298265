// The frame around the views: header, alerts and footer.

import { currentLanguage, LANGUAGES, say, t } from "../i18n/index.js";
import { VIEWS } from "../model/constants.js";
import { retry } from "../python/client.js";
import { chooseLanguage, set } from "../state/app.js";
import { onShow } from "../state/player.js";
import { dispatch } from "../state/store.js";
import { chooseView } from "../state/welcome.js";
import { alertBox, button, icon, iconButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { pageLink } from "./page-link.js";
import { part } from "./parts.js";
import { shareButton, shareSheet } from "./share.js";
import { toast } from "./toast.js";

/** The toy is reached from Solve, and stands under its tab. */
const TABS = VIEWS.filter((view) => view !== "toy");

/** @param {State} whole */
export function page(whole) {
  const state = onShow(whole);
  const { view, embed, python, dialog } = state;
  const { draw, drawEmbedded = draw } = part(view);
  const content = (embed ? drawEmbedded : draw)(state);
  return h(
    "div.page",
    { class: embed && "embed" },
    !embed && header(state),
    h(
      "main",
      {},
      python.phase === "loading" &&
        h("progress", { max: 1, value: python.progress, "aria-label": t("python.starting") }),
      embed && h("h1.unseen", {}, t("app.name")),
      alerts(state),
      state.storageFault && !state.knowsStorageFault && !embed && storageAlert(state.storageFault),
      h(`div.view.${view}`, { key: `${view}${embed}`, class: embed && "alone" }, content),
      dialog && part(dialog).draw(state),
      toast(state),
    ),
    !embed &&
      h(
        "footer.row",
        {},
        h("p", {}, t("app.about")),
        button(t("app.guide"), () => dispatch(set, { dialog: "guide" }), { class: "quiet" }),
        button(t("app.backup"), () => dispatch(set, { dialog: "backup", backupReport: null }), {
          class: "quiet",
        }),
        h("a", { href: "NOTICES.txt" }, t("app.notices")),
      ),
  );
}

/** @param {"blocked" | "full"} fault */
const storageAlert = (fault) =>
  alertBox(
    [t(`storage.${fault}`)],
    iconButton("close", t("app.close"), () => dispatch(set, { knowsStorageFault: true })),
  );

/** @param {State} state */
const header = (state) =>
  h(
    "header.beside",
    {},
    h(
      "h1.beside",
      {},
      h("img", { src: "icon.svg", alt: "", width: 32, height: 32 }),
      h("span", {}, t("app.name")),
    ),
    h(
      "nav",
      {},
      TABS.map((view) => tab(state, view)),
    ),
    h(
      "div.tools.beside",
      {},
      h(
        "div.language",
        {},
        icon("language"),
        select(
          t("app.language"),
          Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]),
          currentLanguage(),
          (lang) => dispatch(chooseLanguage, /** @type {Language} */ (lang)),
        ),
      ),
      shareButton(state),
      shareSheet(state),
    ),
  );

/**
 * @param {State} state
 * @param {View} view
 */
const tab = (state, view) =>
  pageLink((now) => chooseView(now, view), t(`view.${view}`), {
    "aria-current": view === (state.view === "toy" ? "solve" : state.view) && "page",
  });

/** @param {State} state */
function alerts({ python, alerts }) {
  // A game can go on without Python, so this alert scrolls away with the page.
  if (python.phase === "failed")
    return alertBox([python.why, ...alerts].map(say), button(t("app.retry"), retry), "lasting");
  const close = iconButton("close", t("app.close"), () => dispatch(set, { alerts: [] }));
  return alerts.length > 0 && alertBox(alerts.map(say), close);
}
