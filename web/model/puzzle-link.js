// The fields of a link that hold the puzzle.
import { OPENING } from "./constants.js";
import { clip } from "./link-fields.js";
import { EXAMPLES } from "./puzzles.js";
import {
  ANY,
  CELLS,
  CUBES,
  cellAt,
  coordinates,
  DEFAULT_CUBE,
  GAP,
  startBoard,
  startingFrom,
} from "./rules.js";

/**
 * A part that is bad or missing is taken from an example.
 * @param {Fields} fields
 * @returns {Puzzle}
 */
export function readPuzzle(fields) {
  const { texts, alerts, read, choice } = fields;
  const cube = choice("cube", Object.keys(CUBES)) ?? DEFAULT_CUBE;
  const example = Object.values(EXAMPLES).find((each) => each.cube === cube) ?? OPENING.puzzle;
  const start = read("start", parseStart, "", "link.start") ?? example.start;
  const target = readTarget(fields, CUBES[cube]) ?? example.target;
  const absent = ["start", "target"].filter((name) => !texts.has(name));
  const isJunk = absent.length === 2 && [...texts.values()].includes("");
  if (absent.length === 1 || isJunk) alerts.push({ key: "link.missing", values: { name: absent[0] } });
  const puzzle = { start, target, cube, poses: readPoses(fields, CUBES[cube], cellAt(start)) };
  return startingFrom(puzzle, startBoard(puzzle));
}

/** @param {Puzzle} puzzle */
export const puzzleFields = ({ start, target, cube, poses }) => ({
  start: start.join(","),
  target,
  cube: cube ?? null,
  poses: poses ?? null,
});

/**
 * @param {string} text
 * @returns {Puzzle["start"] | undefined}
 */
function parseStart(text) {
  const found = /^([1-3]) *, *([1-3])$/.exec(text);
  return found ? [Number(found[1]), Number(found[2])] : undefined;
}

/** @param {string} text */
function parseTarget(text) {
  const letters = text.toUpperCase().replace(/^(...)\/(...)\/(...)$/, "$1$2$3");
  return /^\w{9}$/.test(letters) && letters.split(GAP).length === 2 ? letters : undefined;
}

/**
 * @param {Fields} fields
 * @param {Cube} cube
 */
function readTarget({ read, alerts }, { colours }) {
  const target = read("target", parseTarget, "", "link.target");
  const fault = firstFault("error.target_colour", [...(target ?? "")], CELLS, [...colours, ANY, GAP]);
  if (fault) alerts.push(fault, { key: "link.targetDropped" });
  return fault ? null : target;
}

/**
 * @param {Fields} fields
 * @param {Cube} cube
 * @param {number} gap
 */
function readPoses({ read, alerts }, { faces }, gap) {
  const poses = read("poses", (text) => text.toUpperCase().match(/[^\s,/]+/g) ?? [], "");
  if (!poses) return undefined;
  const cells = CELLS.filter((cell) => cell !== gap);
  const fault =
    poses.length === cells.length
      ? firstFault("error.pose", poses, cells, Object.keys(faces))
      : { key: "error.poses_count", values: { count: poses.length } };
  if (fault) alerts.push(fault, { key: "link.posesDropped" });
  return fault ? undefined : poses.join();
}

/**
 * @param {string} key
 * @param {string[]} texts
 * @param {number[]} cells where each stands
 * @param {string[]} allowed
 * @returns {Message | null}
 */
function firstFault(key, texts, cells, allowed) {
  const index = texts.findIndex((text) => !allowed.includes(text));
  if (index < 0) return null;
  const [x, y] = coordinates(cells[index]);
  return { key, values: { x, y, text: `“${clip(texts[index])}”`, allowed: allowed.join(" ") } };
}
