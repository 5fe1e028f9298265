// What stands under the board until the answer is asked for.
import { say, t } from "../../i18n/index.js";
import { today } from "../../model/days.js";
import { whatIsMissing } from "../../model/puzzle-draft.js";
import { showsOwnCubes } from "../../state/editor.js";
import { isAtStake } from "../../state/help.js";
import { dispatch } from "../../state/store.js";
import { puzzleInProgress, resumePlay } from "../../state/welcome.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { preparePart } from "../parts.js";

/** @param {PuzzleDraft} draft */
export const missingWords = (draft) => whatIsMissing(draft).map(say).join(" ");

/** @param {State} state */
export function invitation(state) {
  if (state.draft)
    return h("p.invitation", { role: "status" }, showsOwnCubes(state) && missingWords(state.draft));
  // The tap that this invites must not wait for a download.
  const props = { drawn: () => preparePart("play") };
  if (state.isWelcome) return h("p.invitation", props, resumeButton(state));
  return h("p.invitation", props, t(isAtStake(state) ? "solve.isHelp" : "solve.invitation"));
}

/** @param {State} state of a returning player */
function resumeButton({ saved, nextPuzzle }) {
  const daily = today() in saved.days ? "welcome.dailyDone" : "welcome.daily";
  return button(t(puzzleInProgress(saved) ? "welcome.game" : daily), () => dispatch(resumePlay), {
    class: "primary",
    "aria-busy": nextPuzzle?.kind === "daily",
  });
}
