// Where a returning player goes on: at the bare address, and in a pack.
import { OPENING } from "../model/constants.js";
import { gameToResume } from "../model/game.js";
import { readLink } from "../model/link.js";
import { firstToWin, starsEarned } from "../model/progress.js";
import { EXAMPLES, keyOf } from "../model/puzzles.js";
import { isContestPuzzle } from "../model/rules.js";
import { puzzleOfKey } from "../model/saved.js";
import { editPuzzle, setView } from "./app.js";
import { askForDaily, dailyChoice } from "./daily.js";

/** @param {Saved} saved */
export const isReturning = ({ games, best, helped, days }) =>
  Object.keys({ ...games, ...best, ...helped, ...days }).length > 0;

/**
 * The first example that the player has not won.
 * @param {Saved} saved
 */
export const openingPuzzle = (saved) =>
  Object.values(EXAMPLES).find((puzzle) => isContestPuzzle(puzzle) && !starsEarned(saved, keyOf(puzzle))) ??
  EXAMPLES.hardest;

/**
 * The puzzle of the latest game that is unfinished. Rolls on the first example, once it is won, are none.
 * @param {Saved} saved
 */
export function puzzleInProgress(saved) {
  const isDone = (/** @type {string} */ key) => key === keyOf(OPENING.puzzle) && starsEarned(saved, key) > 0;
  const key = Object.keys(saved.games).findLast((each) => {
    const puzzle = puzzleOfKey(each);
    return puzzle && !isDone(each) && gameToResume(saved, puzzle).moves;
  });
  return key ? puzzleOfKey(key) : null;
}

/**
 * To the game in progress, in its pack or as its day's puzzle, or else to today's puzzle.
 * @param {State} state
 * @returns {State}
 */
export function resumePlay(state) {
  const puzzle = puzzleInProgress(state.saved);
  if (!puzzle) return askForDaily(state);
  const game = gameToResume(state.saved, puzzle);
  const { pack, levelNumber, day } = readLink(game.origin).link;
  const next = { ...setView(editPuzzle(state, puzzle), "play"), game, replay: null, pack, levelNumber };
  return day ? { ...next, day, nextPuzzle: dailyChoice(day, true) } : next;
}

/**
 * @param {State} state
 * @param {View} view
 */
export const chooseView = (state, view) =>
  view === "play" && state.isWelcome && isReturning(state.saved)
    ? resumePlay(setView(state, view))
    : setView(state, view);

/**
 * Where a pack opens: at its latest unfinished game, or else at the first puzzle still to be won.
 * @param {Saved} saved
 * @param {Pack} pack
 */
export function levelToResume(saved, { levels }) {
  const begun = Object.keys(saved.games)
    .map((key) => levels.find((level) => level.key === key))
    .findLast((level) => level && gameToResume(saved, level.puzzle).moves);
  return begun ?? firstToWin(saved, levels) ?? levels[0];
}
