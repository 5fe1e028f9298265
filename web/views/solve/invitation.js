// What stands under Solve's board until the answer is asked for.
import { t } from "../../i18n/index.js";
import { today } from "../../model/days.js";
import { askForDaily } from "../../state/daily.js";
import { dispatch } from "../../state/store.js";
import { isReturning, puzzleInProgress, resumePlay } from "../../state/welcome.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @param {State} state */
export function invitation(state) {
  if (state.draft) return h("p.invitation.beside");
  if (!state.isWelcome) return h("p.invitation.beside", {}, t("solve.invitation"));
  const { saved } = state;
  const hasGame = puzzleInProgress(saved) !== null;
  return h(
    "p.invitation.beside",
    {},
    !isReturning(saved) && h("span", {}, t("solve.invitation")),
    hasGame && button(t("welcome.game"), () => dispatch(resumePlay), { class: "primary" }),
    button(t(today() in saved.days ? "welcome.dailyDone" : "welcome.daily"), () => dispatch(askForDaily), {
      class: isReturning(saved) && !hasGame && "primary",
      "aria-busy": state.nextPuzzle?.kind === "daily",
    }),
  );
}
