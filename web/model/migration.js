// Brings what releases 1.0 and 1.1 stored into today's records. No other module knows their form:
//
//     "cubic8"                {best, showLeft, lang}, the only record of 1.0
//     "cubic8:results"        {best, helped, fewest, days}
//     "cubic8:games"          {games}, each with no date and at most one earlier game, as `previous`
//     "cubic8:draft:STARTER"  {text, replaced}, which is one earlier text or null
//
// A tab of such a release may still be open, and it would drop any field that it does not know. So today's
// records have other names, and the old ones are left to that tab. A copy of them, as they were last
// migrated, shows what it has changed since.
import { addDays, today, utcDate } from "./days.js";
import { replacing, withEarlier } from "./game.js";
import { changedRecords, lowest, mapValues, RECORD_NAMES, readSaved, savedFrom } from "./saved.js";

/** @typedef {import("./saved.js").Records} Records */

const STARTERS = ["heuristic", "bfs", "bidirectional", "dfs", "idastar", "astar", "judge"];
const OLD_DRAFTS = STARTERS.map((starter) => `cubic8:draft:${starter}`);
export const OLD_NAMES = ["cubic8", "cubic8:results", "cubic8:games", ...OLD_DRAFTS];
const COPY = "cubic8:migrated";

/**
 * The records to write, in order. The copy comes last, so that a migration that fails halfway is made again.
 * @param {(name: string) => any} read gives a record from storage
 * @returns {[name: string, record: unknown][]}
 */
export function migrate(read) {
  const readAll = (/** @type {string[]} */ names) => names.map((name) => [name, read(name)]);
  const old = Object.fromEntries(readAll(OLD_NAMES).filter(([, record]) => record?.version === 1));
  const copy = read(COPY) ?? {};
  if (isSame(old, copy)) return [];
  const records = Object.fromEntries(readAll(RECORD_NAMES));
  /** @type {[string, unknown][]} */
  const writes = migrateSaved(records, readOld(copy), readOld(old));
  for (const name of OLD_DRAFTS) {
    if (typeof old[name]?.text !== "string" || isSame(old[name], copy[name])) continue;
    const newName = name.replace("draft", "code");
    writes.push([newName, migrateDraft(read(newName), copy[name], old[name])]);
  }
  return [...writes, [COPY, old]];
}

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The bests of release 1.0 count as wins without help.
 * @param {Records} old
 * @returns {Saved}
 */
function readOld({ cubic8: settings, "cubic8:results": results, "cubic8:games": played }) {
  const games = mapValues(played?.games ?? {}, (game) => ({ ...game, earlier: [game?.previous] }));
  const saved = savedFrom({ ...settings, ...results, games });
  return { ...saved, best: lowest(saved.best, savedFrom({ ...settings }).best) };
}

/**
 * The old release's change is stored as that of any other tab is. Its games go on top of today's.
 * @param {Records} records today's
 * @param {Saved} before
 * @param {Saved} after
 */
function migrateSaved(records, before, after) {
  const stored = readSaved(records);
  const games = Object.entries(after.games)
    .filter(([key, game]) => !isSame(game, before.games[key]))
    .map(([key, game]) => {
      const ours = key in stored.games ? withEarlier(stored.games[key]) : [];
      return [key, replacing(game, [...game.earlier, ...ours])];
    });
  const excused = isSame(before.days, after.days) ? {} : skippedDay(after.days);
  return changedRecords(records, before, { ...after, games: Object.fromEntries(games), excused });
}

/**
 * Release 1.1 went by UTC's date. East of Greenwich, a player whose streak is whole by that date may find that
 * their own has moved on, past a puzzle that they could still have played. That day does not break the streak.
 * @param {Saved["days"]} days
 */
function skippedDay(days) {
  const day = utcDate(Date.now());
  return day < today() && addDays(day, -1) in days && !(day in days) ? { [day]: 1 } : {};
}

/**
 * The old release's text goes on top. Today's stays within reach, unless it is just the old one as it was.
 * @param {Partial<CodeDraft> | null} ours
 * @param {{text: string} | undefined} before
 * @param {{text: string, replaced: unknown}} after
 */
function migrateDraft(ours, before, { text, replaced }) {
  const others = [ours?.text === before?.text ? null : ours?.text, replaced, ours?.earlier].flat();
  const earlier = [...new Set(others)].filter((each) => typeof each === "string" && each !== text);
  return { version: 1, ...ours, text, earlier };
}
