// A game is its moves and a step among them; the moves past the step are those that Redo restores.
import { keyOf } from "./puzzles.js";
import { boardsAlong, shows } from "./rules.js";

const MOST_EARLIER = 100;

/** @type {Game} */
export const NEW_GAME = {
  moves: "",
  step: 0,
  hinted: [],
  finished: [],
  counted: false,
  origin: "",
  earlier: [],
};

/**
 * @param {Puzzle} puzzle
 * @param {Game} game
 */
export const isOver = (puzzle, { moves, step }) => shows(boardsAlong(puzzle, moves)[step], puzzle.target);

/**
 * The games that are kept for a puzzle, the latest first.
 * @param {Saved} saved
 * @param {Puzzle} puzzle
 */
export function storedGames({ games }, puzzle) {
  const game = games[keyOf(puzzle)];
  return game ? withEarlier(game).filter((each) => isLegal(puzzle, each)) : [];
}

/**
 * @param {Puzzle} puzzle
 * @param {Game} game
 */
export const isLegal = (puzzle, { moves, step }) =>
  step <= moves.length && boardsAlong(puzzle, moves).length > moves.length;

/**
 * The game that was left unfinished on a puzzle, or a new one.
 * @param {Saved} saved
 * @param {Puzzle} puzzle
 */
export function gameToResume(saved, puzzle) {
  const games = storedGames(saved, puzzle);
  const [last = NEW_GAME] = games;
  return replacing(isOver(puzzle, last) ? NEW_GAME : last, games);
}

/** @param {Game} game */
export const withEarlier = (game) => [{ ...game, earlier: [] }, ...game.earlier];

/**
 * One game in place of others, which stay within reach. A game whose moves begin another's adds
 * nothing. Where there are too many, the shortest go, since they are the least work to make again.
 * @param {Game} game
 * @param {Game[]} others
 * @returns {Game}
 */
export function replacing(game, others) {
  const distinct = others.filter(
    ({ moves }, index) =>
      !game.moves.startsWith(moves) &&
      !others.some((other, at) => other.moves.startsWith(moves) && (other.moves !== moves || at < index)),
  );
  const longest = distinct.toSorted((one, other) => other.moves.length - one.moves.length);
  const kept = distinct.filter((each) => longest.indexOf(each) < MOST_EARLIER);
  return { ...game, earlier: kept.map((each) => ({ ...each, origin: "" })) };
}

/**
 * The game's hints, which Undo does not unsay, and Finish's rolls on the way to the present board.
 * @param {Game} game
 */
export const helpTaken = ({ step, hinted, finished }) => ({
  hints: hinted.length,
  finished: finished.filter((roll) => roll <= step).length,
});

/** @param {Game} game */
export const isUnaided = ({ counted, hinted }) => !counted && !hinted.length;

/** @param {...number[]} rolls */
export const union = (...rolls) => [...new Set(rolls.flat())].sort((one, other) => one - other);

/**
 * @param {number} first
 * @param {number} last
 */
export const rollsFrom = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
