// The levels, and what a player has earned in them.
import { parsePack } from "./pack-link.js";
import { keyOf } from "./puzzles.js";
import { shows, startBoard } from "./rules.js";

/** @type {Level[]} The game's own are a pack, whose titles are "chapter/name": keys of its strings. */
export const LEVELS = /** @type {Pack} */ (parsePack(JSON.parse("__LEVELS__"))).levels.map((level) => {
  const [chapter, title] = level.title.split("/");
  return { ...level, chapter, title };
});

/** @param {State} state */
export const levelsOf = ({ pack }) => pack?.levels ?? LEVELS;

/**
 * The open pack's level comes before the game's own. A pack may hold a puzzle twice.
 * @param {State} state
 */
export function levelOf({ pack, levelNumber, puzzle }) {
  const key = keyOf(puzzle);
  const levels = [...(pack?.levels ?? []), ...LEVELS].filter((level) => level.key === key);
  return levels.find((level) => !level.chapter && level.number === levelNumber) ?? levels.at(0);
}

/** @param {Level} level A pack may hold a puzzle whose start shows its target. */
export const canBeWon = ({ puzzle }) => !shows(startBoard(puzzle), puzzle.target);

/**
 * @param {Saved} saved
 * @param {Level[]} levels
 */
export const firstToWin = (saved, levels) =>
  levels.find((level) => !starsEarned(saved, level.key) && canBeWon(level));

/**
 * The date on which the player began this as the puzzle of the day, if they did.
 * @param {Saved} saved
 * @param {Puzzle} puzzle
 */
export const dayOf = ({ dailies }, puzzle) =>
  Object.keys(dailies).findLast((date) => dailies[date] === keyOf(puzzle)) ?? null;

/** @param {Level | undefined} level */
export const isLesson = (level) => level?.chapter === LEVELS[0].chapter;

/**
 * One star for a win, two for the fewest rolls, and three for doing that unaided.
 * @param {number} rolls
 * @param {number | undefined} fewest
 * @param {boolean} isUnaided
 */
export const starsFor = (rolls, fewest, isUnaided) => (rolls === fewest ? (isUnaided ? 3 : 2) : 1);

/**
 * @param {Saved} saved
 * @param {string} key
 */
export const starsEarned = ({ best, helped, fewest }, key) =>
  Math.max(
    key in best ? starsFor(best[key], fewest[key], true) : 0,
    key in helped ? starsFor(helped[key], fewest[key], false) : 0,
  );
