// What rolling a cube by hand means in Solve.
import { legalMoves } from "../model/rules.js";
import { beginGame } from "./game.js";
import { timeline } from "./player.js";

/**
 * It begins a game. Once the answer shows, the cubes are there to be followed, and none rolls by hand.
 * @param {State} state
 * @param {string} move
 * @returns {State}
 */
export const rollInSolve = (state, move) =>
  state.draft || state.showsAnswer || !(move in legalMoves(timeline(state).board))
    ? state
    : beginGame(state, move);
