// Puzzles beside the levels: the day's, a random one, and one of a chosen length.
import { t } from "../../i18n/index.js";
import { DIFFICULTIES } from "../../model/constants.js";
import { askForPuzzle, set } from "../../state/app.js";
import { resumeEarlier, setShowLeft } from "../../state/game.js";
import { hidesCount } from "../../state/results.js";
import { dispatch } from "../../state/store.js";
import { button, checkbox, keyList, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { dailyCard } from "./daily.js";

/** @param {State} state */
export function morePuzzles(state) {
  const { saved } = state;
  return h(
    "section.card.panel.more",
    { "aria-label": t("play.more") },
    !state.replay && state.game.earlier.length > 0 && button(t("play.resume"), () => dispatch(resumeEarlier)),
    dailyCard(state),
    randomPicker(state),
    h(
      "details",
      {},
      h("summary", {}, t("play.more")),
      exactRolls(),
      checkbox(t("play.symmetric"), state.isSymmetric, (isSymmetric) => dispatch(set, { isSymmetric })),
      !hidesCount(state) &&
        checkbox(t("play.showLeft"), saved.showLeft, (showLeft) => dispatch(setShowLeft, showLeft)),
      keyList([
        ["← ↑ ↓ →", t("keys.roll")],
        ["Z Y", `${t("play.undo")} / ${t("play.redo")}`],
        ["H", t("play.hint")],
        ["Home", t("keys.toStart")],
      ]),
    ),
  );
}

/** @param {State} state */
function randomPicker({ difficulty, isSymmetric, nextPuzzle }) {
  return h(
    "div.joined",
    {},
    button(
      t("solve.random"),
      () => dispatch(askForPuzzle, { kind: "random", difficulty, symmetric: isSymmetric }),
      {
        "aria-busy": nextPuzzle?.kind === "random",
      },
    ),
    select(
      t("play.difficulty"),
      DIFFICULTIES.map((name) => [name, t(`difficulty.${name}`)]),
      difficulty,
      (name) => dispatch(set, { difficulty: name }),
    ),
  );
}

const exactRolls = () =>
  h(
    "form.row",
    {
      onsubmit(/** @type {SubmitEvent} */ event) {
        event.preventDefault();
        const rolls = Number(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("rolls"));
        dispatch(askForPuzzle, { kind: "random", rolls });
      },
    },
    h(
      "label.inline",
      {},
      t("solve.exactly"),
      h("input", { type: "number", name: "rolls", min: 1, required: true }),
    ),
    h("button", {}, t("play.get")),
  );
