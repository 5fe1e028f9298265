// The packs that a person makes: written as a link's field and as a file, as Python does, and stored.
import { checkDigit, DIGITS, parsePack } from "./pack-link.js";
import { spell } from "./puzzles.js";
import { ANY, CUBES, cellAt, cubeOf, DEFAULT_CUBE, GAP } from "./rules.js";

/** @param {PackContent} pack */
export const packField = ({ title, levels }) =>
  [
    `${escaped(title)}7${base62(levels.length, 2)}`,
    ...levels.map((level) => escaped(level.title) + numbersOf(level.puzzle)),
  ]
    .map((record) => record + checkDigit(record))
    .join("");

/** @param {PackContent} pack */
export const packText = ({ title, levels }) =>
  [titled("", title), ...levels.map((level) => titled(spell(level.puzzle), level.title))]
    .filter(Boolean)
    .map((line) => `${line}\n`)
    .join("");

/**
 * @param {string} start
 * @param {string} title
 */
const titled = (start, title) =>
  title ? `${start}  # ${title.replace(/[\r\n]+/g, " ")}`.trimStart() : start;

/** @param {string} title */
const escaped = (title) =>
  title.replace(/[^A-Za-z]/gu, (char) => {
    const code = base62(Number(char.codePointAt(0)), 1);
    return char === " " ? "0" : code.length + code;
  });

/** @param {Puzzle} puzzle */
function numbersOf(puzzle) {
  const { start, target, cube = DEFAULT_CUBE, poses } = puzzle;
  const { colours, faces } = cubeOf(puzzle);
  const places = (Object.keys(CUBES).indexOf(cube) * 9 + cellAt(start)) * 9 + target.indexOf(GAP);
  const digits = base62(followedBy(places, [...target.replace(GAP, "")], [...colours, ANY]), 4);
  return poses ? `9${digits}${base62(followedBy(0, poses.split(","), Object.keys(faces)), 4)}` : `8${digits}`;
}

/**
 * A number with more digits after it, each the place of an item among the choices.
 * @param {number} number
 * @param {string[]} items
 * @param {string[]} choices
 */
const followedBy = (number, items, choices) =>
  items.reduce((sum, item) => sum * choices.length + choices.indexOf(item), number);

/**
 * @param {number} number
 * @param {number} width the fewest digits
 * @returns {string}
 */
const base62 = (number, width) =>
  number || width > 0 ? base62(Math.floor(number / 62), width - 1) + DIGITS[number % 62] : "";

// In localStorage they are {"version": 1, "packs": [field, ...]}. The first is the one in the editor.

export const RECORD_NAME = "cubic8:packs";
export const VERSION = 1;
export const EMPTY_PACK = packField({ title: "", levels: [] });

/** @param {string[]} packs */
export const packsRecord = (packs) => ({ version: VERSION, packs });

/**
 * @param {{version?: unknown, packs?: unknown} | null} record
 * @returns {string[]} at least one
 */
export function readPacks(record) {
  const isSound = (/** @type {unknown} */ field) =>
    typeof field === "string" && parsePack(field)?.field === field;
  return tidied(
    record?.version === VERSION && Array.isArray(record.packs) ? record.packs.filter(isSound) : [],
  );
}

/**
 * Of the others, none is empty and none comes twice.
 * @param {string[]} packs
 */
export const tidied = ([first = EMPTY_PACK, ...others]) => [
  ...new Set([first, ...others.filter((field) => field !== EMPTY_PACK)]),
];
