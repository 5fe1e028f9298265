// The Solve view's comparisons with other puzzles.
import { isContestPuzzle } from "../../model/rules.js";
import { rollsByStart, setEditor } from "../../state/editor.js";

/** @param {State} state */
const showsComparisons = (state) =>
  state.view === "solve" &&
  !state.embed &&
  !state.draft &&
  state.solution !== null &&
  isContestPuzzle(state.puzzle);

/** @type {Need[]} */
export const needs = [
  {
    when: (state) =>
      showsComparisons(state) &&
      !rollsByStart(state) && { op: "puzzles.starts", args: { target: state.puzzle.target } },
    done: (state, rolls, { target }) => setEditor(state, { starts: { target, rolls } }),
  },
  {
    when: (state) =>
      showsComparisons(state) && !state.editor.histogram && { op: "puzzles.histogram", args: {} },
    done: (state, histogram) => setEditor(state, { histogram }),
  },
];
