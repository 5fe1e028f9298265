// The solution as a picture, a command and letters, and the list of keys.
import { copy, downloadSteps } from "../../effects/exports.js";
import { t } from "../../i18n/index.js";
import { brushesOf, draftOnShow } from "../../model/puzzle-draft.js";
import { asCommand, asDataset } from "../../model/puzzles.js";
import { isContestPuzzle } from "../../model/rules.js";
import { shownMoves } from "../../state/player.js";
import { button, keyList } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @param {State} state */
export function copySolution(state) {
  const { puzzle } = state;
  const moves = shownMoves(state);
  const content = h(
    "div.panel",
    {},
    h(
      "div.row.fill",
      {},
      button(t("solve.svg"), () => downloadSteps(puzzle, moves ?? ""), { "aria-disabled": moves === null }),
      isContestPuzzle(puzzle) &&
        button(t("solve.dataset"), () => copy(asDataset(puzzle), "share.datasetCopied")),
    ),
    h("p.inset.spelled", {}, h("code", {}, asCommand(puzzle)), h("code", {}, state.showsAnswer && moves)),
    keyList([
      ["← ↑ ↓ →", t("keys.roll")],
      [t("keys.space"), t("keys.play")],
      ["← →", t("keys.step")],
      ["Home End", t("keys.ends")],
      ["− +", t("player.speed")],
      [brushesOf(draftOnShow(state)).join(" "), t("keys.paint")],
      ["Z Y", `${t("editor.undo")} / ${t("editor.redo")}`],
    ]),
  );
  return h("details.card", {}, h("summary", {}, t("solve.take")), content);
}
