// Named puzzles, and the ways to write one.
import { OPENING } from "./constants.js";

/** @type {Record<string, Puzzle>} */
export const EXAMPLES = {
  first: OPENING.puzzle,
  white: fromKey("21WWWWEWWWW"),
  cross: fromKey("21WRWRERWRW"),
  flag: fromKey("11RRRWEWBBB"),
  ring: fromKey("22RRRRERRRR"),
  limit: fromKey("11RRRWWWRRE"),
  over: fromKey("21RRRBWBRRE"),
  hardest: fromKey("21BRBBEBBRB"),
  harris: fromKey("22OOOOEOOOO-marked"),
  toy: fromKey("11MMMMEMMMM-marked-PPM,MPP,POP,OPP,PMP,PPO,PPM,PMP"),
};

/** @type {Record<string, string>} */
const SIGNS = JSON.parse("__SIGNS__");

/**
 * What is written on a face of this colour, so that nothing depends on colour alone.
 * @param {string} colour
 */
export const signOf = (colour) => SIGNS[colour];

/**
 * @param {string} key x, y and the target, as Python packs datasets; then any cube and poses
 * @returns {Puzzle}
 */
export function fromKey(key) {
  const [, x, y, target, cube, poses] = /^(.)(.)(\w+)(?:-([a-z]+))?(?:-(.+))?$/.exec(key) ?? [];
  return { start: [Number(x), Number(y)], target, ...(cube && { cube }), ...(poses && { poses }) };
}

/** @param {Puzzle} puzzle */
export const keyOf = ({ start, target, cube, poses }) =>
  [start.join("") + target, cube, poses].filter(Boolean).join("-");

/**
 * @param {Puzzle} one
 * @param {Puzzle} other
 */
export const isSamePuzzle = (one, other) => keyOf(one) === keyOf(other);

/**
 * @param {Record<string, Puzzle>} named
 * @param {Puzzle} puzzle
 */
export const nameIn = (named, puzzle) => Object.keys(named).find((name) => isSamePuzzle(named[name], puzzle));

/** @param {string} tops */
export const rows = (tops) => [tops.slice(0, 3), tops.slice(3, 6), tops.slice(6)];

/** @param {Puzzle} puzzle */
export const asDataset = ({ start, target }) =>
  `${[start, ...rows(target)].map((line) => [...line].join(" ")).join("\n")}\n`;

/** @param {Puzzle[]} puzzles */
export const asInput = (puzzles) => `${puzzles.map(asDataset).join("")}0 0\n`;

/** @param {Puzzle} puzzle in the words of the command, and of a pack's file */
export const spell = ({ start, target, cube, poses }) =>
  [...start, rows(target).join("/"), cube && `--cube ${cube}`, poses && `--poses ${poses}`]
    .filter(Boolean)
    .join(" ");

/** @param {Puzzle} puzzle */
export const asCommand = (puzzle) => `cubic8 solve ${spell(puzzle)}`;
