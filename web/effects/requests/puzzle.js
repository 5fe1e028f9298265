// What every view needs: the puzzle's solution, and any new puzzle that Python must choose.
import { replacePuzzle, set } from "../../state/app.js";
import { receiveDaily } from "../../state/daily.js";
import { receiveSolution } from "../../state/player.js";

/** @type {Need["progressed"]} */
export const showDepth = (state, { depth }) => set(state, { depth });

/** @type {Need[]} */
export const PUZZLE_NEEDS = [
  {
    when: ({ solution, puzzle }) => solution === null && { op: "puzzles.solve", args: { puzzle } },
    progressed: showDepth,
    done: receiveSolution,
  },
  {
    when: ({ nextPuzzle }) => nextPuzzle && requestFor(nextPuzzle),
    done: (state, puzzle) =>
      state.nextPuzzle?.kind === "daily"
        ? receiveDaily(state, puzzle, state.nextPuzzle)
        : replacePuzzle(state, puzzle),
  },
];

/**
 * @param {PuzzleChoice} choice
 * @returns {PythonRequest}
 */
function requestFor(choice) {
  const { kind, ...args } = choice;
  return {
    op: `puzzles.${kind}`,
    args: choice.kind === "daily" ? { date: choice.date } : args,
  };
}
