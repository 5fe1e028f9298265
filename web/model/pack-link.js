// Reads a pack from its field of a link. cubic8/model/pack_link.py explains the form.
import { MOST_PUZZLES } from "./constants.js";
import { keyOf } from "./puzzles.js";
import { ANY, CELLS, CUBES, GAP, startingFrom } from "./rules.js";

export const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const ESCAPE = /0|1\w|2\w\w|3\w{3}|4\w{4}/g;
const RECORD = new RegExp(`((?:[A-Za-z]|${ESCAPE.source})*)(7\\w\\w|8\\w{4}|9\\w{8})(\\w)`, "gy");

/**
 * @param {Fields} fields
 * @returns {Pack | null} with the puzzles that are whole, if any is
 */
export function readPack({ texts, alerts }) {
  if (!texts.has("pack")) return null;
  const pack = parsePack(String(texts.get("pack")));
  const count = pack?.levels.length;
  if (!count) alerts.push({ key: "link.noPack" });
  else if (count < pack.count) alerts.push({ key: "link.packCut", values: { count, all: pack.count } });
  return count ? pack : null;
}

/**
 * Reading stops at the first record that is cut short or damaged.
 * @param {string} text
 * @returns {Pack | null}
 */
export function parsePack(text) {
  const [head, ...records] = text.split(/[^a-z\d]/i)[0].matchAll(RECORD);
  if (!head || !isSound(head) || head[2][0] !== "7") return null;
  const count = numberOf(head[2].slice(1));
  /** @type {Pack} */
  const pack = { field: head[0], title: titleOf(head[1]), count, levels: [] };
  for (const record of records.slice(0, count)) {
    const puzzle = isSound(record) && puzzleOf(record[2]);
    if (!puzzle) break;
    pack.field += record[0];
    pack.levels.push({
      number: pack.levels.length + 1,
      title: titleOf(record[1]),
      key: keyOf(puzzle),
      puzzle,
    });
  }
  return count <= MOST_PUZZLES ? pack : null;
}

/** @param {string} record */
export const checkDigit = (record) =>
  DIGITS[[...record].reduce((check, char) => (2 * check + DIGITS.indexOf(char)) % 61, 0)];

/** @param {string[]} record */
const isSound = ([, title, numbers, check]) => checkDigit(title + numbers) === check;

/** @param {string} digits */
const numberOf = (digits) => [...digits].reduce((number, char) => 62 * number + DIGITS.indexOf(char), 0);

/** @param {string} text */
const titleOf = (text) =>
  text.replace(ESCAPE, (found) =>
    found === "0" ? " " : String.fromCodePoint(Math.min(numberOf(found.slice(1)), 0x10ffff)),
  );

/** @param {string} numbers after the digit that says whether there are poses */
function puzzleOf(numbers) {
  let number = numberOf(numbers.slice(1, 5));
  /** @type {(base: number) => number} Takes the lowest digit off the number. */
  const take = (base) => {
    const digit = number % base;
    number = (number - digit) / base;
    return digit;
  };
  /** @param {number} base */
  const takeEight = (base) => Array.from(CELLS.slice(1), () => take(base)).reverse();
  const [colours, gap, start] = [takeEight(4), take(9), take(9)];
  const cube = Object.keys(CUBES)[number];
  if (!cube || numbers[0] === "7") return null;
  const kind = CUBES[cube];
  const tops = colours.map((colour) => (kind.colours + ANY)[colour]);
  number = numberOf(numbers.slice(5));
  const poses = takeEight(6).map((pose) => (numbers[0] === "8" ? kind.start : Object.keys(kind.faces)[pose]));
  return startingFrom({ target: tops.toSpliced(gap, 0, GAP).join(""), cube }, poses.toSpliced(start, 0, GAP));
}
