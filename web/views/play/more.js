// Puzzles beside the levels: the day's, and a random one.
import { t } from "../../i18n/index.js";
import { DIFFICULTIES } from "../../model/constants.js";
import { set } from "../../state/app.js";
import { resumeEarlier, setShowLeft } from "../../state/game.js";
import { hidesCount } from "../../state/results.js";
import { dispatch } from "../../state/store.js";
import { button, checkbox, details, keyList } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { dailyCard } from "./daily.js";

/** @param {State} state */
export function morePuzzles(state) {
  return h(
    "section.card.panel.more",
    { "aria-label": t("play.more") },
    !state.replay && state.game.earlier.length > 0 && button(t("play.resume"), () => dispatch(resumeEarlier)),
    dailyCard(state),
    randomPicker(state),
    !state.replay && options(state),
  );
}

/** @param {State} state */
const options = (state) =>
  details(
    t("play.more"),
    !hidesCount(state) &&
      checkbox(t("play.showLeft"), state.saved.showLeft, (showLeft) => dispatch(setShowLeft, showLeft)),
    keyList([
      ["← ↑ ↓ →", t("keys.roll")],
      ["Z Y", `${t("editor.undo")} / ${t("editor.redo")}`],
      ["H", t("play.hint")],
      ["Home", t("keys.toStart")],
    ]),
  );

/** @param {State} state */
const randomPicker = ({ nextPuzzle }) => [
  h("p.note", { id: "random" }, t("play.random")),
  h(
    "div.joined",
    { role: "group", "aria-labelledby": "random" },
    DIFFICULTIES.map((difficulty) => {
      const ask = () => dispatch(set, { nextPuzzle: { kind: "random", difficulty } });
      const isAwaited = nextPuzzle?.kind === "random" && nextPuzzle.difficulty === difficulty;
      return button(t(`difficulty.${difficulty}`), ask, { "aria-busy": isAwaited });
    }),
  ),
];
