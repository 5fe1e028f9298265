// What a win earns.
import { today } from "../model/days.js";
import { helpTaken, isUnaided } from "../model/game.js";
import {
  canBeWon,
  firstToWin,
  isLesson,
  LEVELS,
  levelOf,
  levelsOf,
  starsEarned,
  starsFor,
} from "../model/progress.js";
import { keyOf } from "../model/puzzles.js";
import { lowest } from "../model/saved.js";

/**
 * Past the lessons, levels and the daily hide the rolls left, whatever the setting.
 * @param {State} state
 */
export function hidesCount(state) {
  const level = levelOf(state);
  return state.day !== null || (level !== undefined && !isLesson(level));
}

/** @param {State} state */
export const showsCount = (state) => state.game.counted || (state.saved.showLeft && !hidesCount(state));

/**
 * The stars of the present game, once it is won.
 * @param {State} state
 */
export const starsOfGame = ({ game, solution }) =>
  helpTaken(game).finished ? 0 : starsFor(game.step, solution?.length, isUnaided(game));

/**
 * @param {State} state
 * @param {"best" | "helped" | "fewest" | "days"} table
 * @param {string} key
 * @param {number} rolls
 * @returns {State}
 */
export const keepLowest = (state, table, key, rolls) => ({
  ...state,
  saved: { ...state.saved, [table]: lowest(state.saved[table], { [key]: rolls }) },
});

/** @param {State} state just won */
export function recordWin(state) {
  const { game, day, puzzle, solution, saved } = state;
  const key = keyOf(puzzle);
  if (helpTaken(game).finished) return state;
  let next = keepLowest(state, isUnaided(game) ? "best" : "helped", key, game.step);
  if (solution) next = keepLowest(next, "fewest", key, solution.length);
  return day && saved.dailies[day] === key ? keepLowest(next, "days", day, game.step) : next;
}

/**
 * The key of a level, or of today's puzzle, that was won before Python could say how well.
 * @param {State} state
 */
export const unratedKey = ({ saved, pack }) =>
  [...[...(pack?.levels ?? []), ...LEVELS].map(({ key }) => key), saved.dailies[today()]].find(
    (key) => starsEarned(saved, key) && !(key in saved.fewest),
  );

/**
 * The level after this one. After the last, and from any other puzzle, it is the first that is still to be won.
 * @param {State} state
 */
export function nextLevel(state) {
  const [level, levels] = [levelOf(state), levelsOf(state)];
  const later = level && levels.includes(level) ? levels.slice(level.number) : [];
  return (
    later.find(canBeWon) ??
    firstToWin(
      state.saved,
      levels.filter((each) => each !== level),
    )
  );
}
