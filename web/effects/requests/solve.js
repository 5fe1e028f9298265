// The Solve view's routes, its count of solutions, and the histogram of all puzzles.
import { keyOf } from "../../model/puzzles.js";
import { isContestPuzzle } from "../../model/rules.js";
import { setEditor } from "../../state/editor.js";
import { following, receiveRoutes } from "../../state/follow.js";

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
    when: ({ view, embed, solution, puzzle, editor }) =>
      view === "solve" &&
      !embed &&
      solution !== null &&
      isContestPuzzle(puzzle) &&
      !editor.histogram && { op: "puzzles.histogram", args: {} },
    done: (state, histogram) => setEditor(state, { histogram }),
  },
];
