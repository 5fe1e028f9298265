// The named puzzles, as a menu.
import { t } from "../i18n/index.js";
import { EXAMPLES, nameIn } from "../model/puzzles.js";
import { replacePuzzle, set } from "../state/app.js";
import { dispatch } from "../state/store.js";
import { select } from "../ui/controls.js";

const RANDOM = "random";

/** @param {State} state */
export const examplePicker = ({ puzzle, draft, nextPuzzle }) =>
  select(
    t("solve.examples"),
    [
      ["", `${t("solve.examples")}…`],
      ...Object.keys(EXAMPLES).map((name) => [name, t(`example.${name}`)]),
      [RANDOM, t("solve.random")],
    ],
    nextPuzzle?.kind === "random" && nextPuzzle.symmetric
      ? RANDOM
      : (!draft && nameIn(EXAMPLES, puzzle)) || "",
    (name) => {
      if (name === RANDOM)
        dispatch(set, { nextPuzzle: { kind: "random", difficulty: "medium", symmetric: true } });
      else dispatch((state) => (name ? replacePuzzle(state, EXAMPLES[name]) : state));
    },
  );
