// The Solve view's routes, its count of solutions, and its comparisons with other puzzles.
import { keyOf } from "../../model/puzzles.js";
import { isContestPuzzle } from "../../model/rules.js";
import { rollsByStart, setEditor } from "../../state/editor.js";
import { following, receiveRoutes } from "../../state/follow.js";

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
    when(state) {
      const chosen = following(state);
      return (
        chosen &&
        !chosen.routes && { op: "puzzles.routes", args: { puzzle: state.puzzle, moves: chosen.moves } }
      );
    },
    done: receiveRoutes,
  },
  {
    // Only after the answer, which must not wait for it.
    when: ({ view, embed, solution, puzzle, editor }) =>
      view === "solve" &&
      !embed &&
      Boolean(solution) &&
      editor.ways?.key !== keyOf(puzzle) && { op: "puzzles.solutions", args: { puzzle } },
    done: (state, { solutions }, { puzzle }) => setEditor(state, { ways: { key: keyOf(puzzle), solutions } }),
  },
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
