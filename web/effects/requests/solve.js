// The Solve view's routes, its count of solutions, and the histogram of all puzzles.
import { isContestPuzzle } from "../../model/rules.js";
import { set } from "../../state/app.js";
import { following, receiveRoutes } from "../../state/follow.js";
import { counting } from "./index.js";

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
  // Only after the answer, which must not wait for it.
  counting(({ view, embed, solution, puzzle }) => (view === "solve" && !embed && solution ? [puzzle] : [])),
  {
    when: ({ view, embed, solution, puzzle, histogram }) =>
      view === "solve" &&
      !embed &&
      solution !== null &&
      isContestPuzzle(puzzle) &&
      !histogram && { op: "puzzles.histogram", args: {} },
    done: (state, histogram) => set(state, { histogram }),
  },
];
