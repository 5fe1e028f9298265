// Following one cube through the moves that Solve shows.
import { cellAfter } from "../model/routes.js";
import { GAP, legalMoves } from "../model/rules.js";
import { timeline } from "./player.js";

/**
 * A choice holds only for the moves in which it was made.
 * @param {State} state
 */
export function following(state) {
  const { view, followed } = state;
  return view === "solve" && followed?.moves === timeline(state).moves ? followed : null;
}

/**
 * Undefined until Python has given the routes.
 * @param {State} state
 */
export function followedRoute(state) {
  const chosen = following(state);
  return chosen?.routes?.find((route) => cellAfter(route, chosen.step) === chosen.cell);
}

/**
 * @param {State} state
 * @returns {State}
 */
export const stopFollowing = (state) => ({ ...state, followed: null });

/**
 * A second tap on a cube lets it go, as does a tap beside the cubes.
 * @param {State} state
 * @param {number | null} cell
 */
export function tapToFollow(state, cell) {
  const [{ step, board }, route] = [timeline(state), followedRoute(state)];
  const isNew = cell !== null && board[cell] !== GAP && !(route && cellAfter(route, step) === cell);
  return isNew ? follow(state, cell, step) : stopFollowing(state);
}

/**
 * Goes through the cubes that roll, in the order in which they set out, and then to none.
 * @param {State} state
 */
export function followNext(state) {
  const [{ moves, boards }, route] = [timeline(state), followedRoute(state)];
  const routes = following(state)?.routes;
  if (!routes || !route?.[1]) return follow(state, legalMoves(boards[0])[moves[0]], 0);
  const next = routes[routes.indexOf(route) + 1];
  return next?.[1] ? follow(state, next[0][1], 0) : stopFollowing(state);
}

/**
 * @param {State} state
 * @param {number} cell
 * @param {number} step
 * @returns {State}
 */
const follow = (state, cell, step) => ({
  ...state,
  followed: { moves: timeline(state).moves, cell, step, routes: following(state)?.routes ?? null },
});

/**
 * @param {State} state
 * @param {Route[]} routes
 * @returns {State}
 */
export const receiveRoutes = (state, routes) => ({
  ...state,
  followed: state.followed && { ...state.followed, routes },
});
