// Help sticks to its puzzle for the rest of the day, whatever becomes of the game.
import { today } from "../model/days.js";
import { levelOf } from "../model/progress.js";
import { keyOf } from "../model/puzzles.js";
import { withLatest } from "../model/saved.js";

/**
 * @param {State} state
 * @param {string} date
 */
export const hadHelpSince = ({ saved, puzzle }, date) => saved.helpedOn[keyOf(puzzle)] >= date;

/** @param {State} state */
export const hadHelpToday = (state) => hadHelpSince(state, today());

/**
 * @param {State} state
 * @returns {State}
 */
export function noteHelp(state) {
  if (hadHelpToday(state)) return state;
  const helpedOn = withLatest(state.saved.helpedOn, { [keyOf(state.puzzle)]: today() });
  return { ...state, saved: { ...state.saved, helpedOn } };
}

/**
 * Whether a player may want to win this puzzle unaided, so that its answer must not come unasked.
 * @param {State} state
 */
export const isAtStake = (state) =>
  Boolean(state.day || levelOf(state) || state.game.moves) && !hadHelpToday(state);

/**
 * Solve keeps its moves out of sight until this, since seeing them is help.
 * @param {State} state
 * @returns {State}
 */
export const showAnswer = (state) =>
  state.draft ? state : noteHelp({ ...state, showsAnswer: true, isWelcome: false });

/**
 * For what Solve has just been given. A place in a solution shows that it was asked for, and the
 * owner of a scrambled toy has come for nothing else.
 * @param {State} state
 * @returns {State}
 */
export function showAnswerIfMeant(state) {
  const { view, path, step, embed, puzzle } = state;
  const isMeant = path || step || embed || (puzzle.poses && !isAtStake(state));
  return view === "solve" && isMeant ? { ...showAnswer(state), isPlaceStepped: step > 0 } : state;
}

/**
 * The toy on the desk is still at its roll, whatever the date.
 * @param {State} state
 */
export const reopenGuide = (state) =>
  state.view === "solve" && state.step && state.puzzle.poses && !isAtStake(state) ? showAnswer(state) : state;
