// Distances and hints for a game.
import { fromKey, keyOf } from "../../model/puzzles.js";
import { legalMoves, roll } from "../../model/rules.js";
import { hintAt, isWon, receiveHints } from "../../state/game.js";
import { timeline } from "../../state/player.js";
import { keepLowest, unratedKey } from "../../state/results.js";

const MOST_BOARDS = 200;

/** @type {Need[]} */
export const needs = [
  {
    when(state) {
      const boards = state.view === "play" ? boardsToAskAbout(state) : [];
      return boards.length > 0 && { op: "puzzles.hints", args: { puzzle: state.puzzle, boards } };
    },
    done: (state, hints, { boards }) => receiveHints(state, boards, hints),
  },
  {
    when(state) {
      const key = state.view === "play" && unratedKey(state);
      return key ? { op: "puzzles.solve", args: { puzzle: fromKey(key) } } : null;
    },
    done: (state, moves, { puzzle }) => keepLowest(state, "fewest", keyOf(puzzle), moves.length),
  },
];

/**
 * The neighbours too, so that the count is there as a cube rolls. A win is told where it went astray.
 * @param {State} state
 */
function boardsToAskAbout(state) {
  const { board, boards, step } = timeline(state);
  const others = isWon(state)
    ? boards.slice(0, step)
    : Object.keys(legalMoves(board)).map((move) => roll(board, move));
  return [board, ...others].filter((each) => !hintAt(state, each)).slice(0, MOST_BOARDS);
}
