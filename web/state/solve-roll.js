// What rolling a cube by hand means in Solve.
import { legalMoves } from "../model/rules.js";
import { playFromHere } from "./game.js";
import { stepBy, timeline } from "./player.js";

/**
 * The solution's own next roll is a step of it, and any other begins a game.
 * @param {State} state
 * @param {string} move
 * @returns {State}
 */
export function rollInSolve(state, move) {
  const { board, moves, step } = timeline(state);
  if (state.draft || !(move in legalMoves(board))) return state;
  if (state.playing) return { ...state, playing: false };
  return move === moves[step] ? stepBy(state, 1) : playFromHere(state, move);
}
