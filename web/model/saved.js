// A player's settings, results and games, and their form in localStorage.
//
// Each record is one JSON object: a `version`, and the fields of `Saved` (in types.d.ts) that RECORDS gives it.
//
//     "cubic8:progress": {"version": 1, "best": {"21RBWRWWEWW": 3}, "helped": {}, ...}
//
// A table goes by date or by the key of a puzzle: x, y and the target, then "-marked" and "-" with the poses
// where those apply. Stars are not stored, since they follow from `best`, `helped` and `fewest`.
//
// What one release stored must open in every later one, so a change of form needs a step in migration.js.
// drafts.js, own-packs.js and judge-texts.js describe the other records.
import { LANGUAGE_CODES, MOST_MOVES } from "./constants.js";
import { replacing, withEarlier } from "./game.js";
import { isSnapshot, readSnapshot } from "./link.js";
import { puzzleFields } from "./puzzle-link.js";
import { fromKey, keyOf } from "./puzzles.js";
import { CUBES } from "./rules.js";

const VERSION = 1;
/** @type {Record<string, (keyof Saved)[]>} */
const RECORDS = {
  "cubic8:settings": ["showLeft", "lang"],
  "cubic8:dates": ["dailies", "excused"],
  "cubic8:progress": ["best", "helped", "fewest", "days", "games", "trays"],
  "cubic8:toy": ["trayEdits"],
};
export const RECORD_NAMES = Object.keys(RECORDS);
/** Over ten years of a puzzle a day, in a sixth of the room that browsers give. */
export const MOST_GAMES = 5000;

const DATE = /^\d{4}-\d\d-\d\d$/;
const PUZZLE_KEY = /^[1-3]{2}\w{9}/;
const CONTEST_KEY = /^[1-3]{2}(?=[WRB]*E[WRB]*$)\w{9}$/;
const CUBE_NAME = new RegExp(`^(${Object.keys(CUBES).join("|")})$`);

/** @typedef {any} Unchecked whatever was found in storage */

/** @param {Records} records */
export function readSaved(records) {
  const readable = RECORD_NAMES.map((name) => records[name]).filter((record) => record?.version === VERSION);
  return savedFrom(Object.assign({}, ...readable));
}

/**
 * Damaged entries are passed over, and missing fields get their defaults.
 * @param {Unchecked} fields
 * @returns {Saved}
 */
export const savedFrom = (fields) => ({
  showLeft: fields.showLeft !== false,
  lang: LANGUAGE_CODES.includes(fields.lang) ? fields.lang : null,
  dailies: sound(fields.dailies, DATE, (key) => CONTEST_KEY.test(key)),
  excused: sound(fields.excused, DATE, isCount),
  best: sound(fields.best, PUZZLE_KEY, isCount),
  helped: sound(fields.helped, PUZZLE_KEY, isCount),
  fewest: sound(fields.fewest, PUZZLE_KEY, isCount),
  days: sound(fields.days, DATE, isCount),
  games: mapValues(sound(fields.games, PUZZLE_KEY, isGame), readGame),
  trays: sound(fields.trays, CUBE_NAME, isSnapshot),
  trayEdits: readEdits(fields.trayEdits),
});

/**
 * @param {Unchecked} edits
 * @returns {Edits}
 */
export const readEdits = (edits) => ({
  before: [edits?.before].flat().filter(isSnapshot),
  after: [edits?.after].flat().filter(isSnapshot),
});

/**
 * @param {Saved} saved
 * @returns {Records}
 */
export const recordsOf = (saved) =>
  mapValues(RECORDS, (fields) => ({
    version: VERSION,
    ...Object.fromEntries(fields.map((field) => [field, saved[field]])),
  }));

/**
 * The records that must be written to store a tab's change. Those of a later release are left alone.
 * @param {Records} records as they are in storage now
 * @param {Saved} before the change
 * @param {Saved} after
 */
export function changedRecords(records, before, after) {
  const stored = readSaved(records);
  const old = recordsOf(stored);
  const merged = recordsOf(withinLimits(mergeSaved(stored, changeBetween(before, after))));
  return Object.entries(merged).filter(([name, record]) => {
    const isOfLaterRelease = records[name]?.version > VERSION;
    return !isOfLaterRelease && JSON.stringify(record) !== JSON.stringify(old[name]);
  });
}

/**
 * Tabs share one storage, so it may hold what this tab has not yet seen. To write all of `after` would undo that.
 * @param {Saved} before
 * @param {Saved} after
 * @returns {Partial<Saved>} only the settings and the tables' entries that differ
 */
function changeBetween(before, after) {
  /** @type {(old: Unchecked, now: Unchecked) => Unchecked} An entry that has become the latest differs too. */
  const differing = (old, now) => {
    const [wasLatest, latest] = [old, now].map((table) => Object.keys(table).at(-1));
    const entries = Object.entries(now);
    return Object.fromEntries(
      entries.filter(([key, value]) => value !== old[key] || (key === latest && key !== wasLatest)),
    );
  };
  const fields = /** @type {[keyof Saved, unknown][]} */ (Object.entries(differing(before, after)));
  return Object.fromEntries(
    fields.map(([name, value]) => [name, value instanceof Object ? differing(before[name], value) : value]),
  );
}

/**
 * The one way in which a tab's change, a file or an old release's data joins what is stored. The lower count of
 * rolls stands, and a game that is replaced becomes an earlier one. Otherwise the newer wins.
 * @param {Saved} older
 * @param {Partial<Saved>} newer
 * @returns {Saved}
 */
export function mergeSaved(older, newer) {
  const games = mapValues(newer.games ?? {}, (game, key) =>
    replacing(game, [...game.earlier, ...(key in older.games ? withEarlier(older.games[key]) : [])]),
  );
  return {
    showLeft: newer.showLeft ?? older.showLeft,
    lang: newer.lang ?? older.lang,
    best: lowest(older.best, newer.best),
    helped: lowest(older.helped, newer.helped),
    fewest: lowest(older.fewest, newer.fewest),
    days: lowest(older.days, newer.days),
    games: withLatest(older.games, games),
    dailies: withLatest(older.dailies, newer.dailies),
    excused: withLatest(older.excused, newer.excused),
    trays: withLatest(older.trays, newer.trays),
    trayEdits: { ...older.trayEdits, ...newer.trayEdits },
  };
}

/** @type {(saved: Saved) => Saved} */
export const withinLimits = (saved) => ({
  ...saved,
  games: Object.fromEntries(Object.entries(saved.games).slice(-MOST_GAMES)),
});

/**
 * The puzzle that a key from storage stands for, unless the key is damaged.
 * @param {string} key
 */
export function puzzleOfKey(key) {
  const fields = Object.entries(puzzleFields(fromKey(key))).filter(([, value]) => value);
  const { puzzle } = readSnapshot(fields.map((field) => field.join("=")).join("&"));
  return keyOf(puzzle) === key ? puzzle : null;
}

/**
 * A table whose order is that in which its entries were last written.
 * @template T
 * @param {Record<string, T>} table
 * @param {Record<string, T>} latest
 * @returns {Record<string, T>}
 */
export const withLatest = (table, latest = {}) => ({
  ...Object.fromEntries(Object.entries(table).filter(([key]) => !(key in latest))),
  ...latest,
});

/**
 * @param {Record<string, number>} one
 * @param {Record<string, number>} other
 */
export const lowest = (one, other = {}) => ({
  ...one,
  ...Object.fromEntries(Object.entries(other).filter(([key, rolls]) => !(one[key] <= rolls))),
});

/** @type {<T, U>(table: Record<string, T>, change: (value: T, key: string) => U) => Record<string, U>} */
export const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));

/**
 * @param {Unchecked} table
 * @param {RegExp} keys
 * @param {(value: Unchecked) => boolean} isSound
 * @returns {Record<string, Unchecked>}
 */
const sound = (table, keys, isSound) =>
  Object.fromEntries(Object.entries(table ?? {}).filter(([key, value]) => keys.test(key) && isSound(value)));

/** @param {Unchecked} value */
const isCount = (value) => Number.isInteger(value) && value > 0;

/** @param {Unchecked} game */
export const isGame = (game) =>
  typeof game?.moves === "string" &&
  game.moves.length <= MOST_MOVES &&
  isCount(game.step + 1) &&
  typeof game.counted === "boolean" &&
  [game.hinted, game.finished].every((rolls) => Array.isArray(rolls) && rolls.every(isCount));

/**
 * @param {Unchecked} game that passes `isGame`
 * @returns {Game}
 */
export function readGame({ moves, step, hinted, finished, counted, origin, earlier }) {
  const game = {
    moves,
    step,
    hinted,
    finished,
    counted,
    origin: typeof origin === "string" ? origin : "",
    earlier: [],
  };
  const others = Array.isArray(earlier) ? earlier.filter(isGame).map(readGame) : [];
  return replacing(game, others);
}
