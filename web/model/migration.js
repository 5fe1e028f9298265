// Brings what releases 1.0 and 1.1 stored into today's records. No other module knows their form:
//
//     "cubic8"                {best, showLeft, lang}, the only record of 1.0
//     "cubic8:results"        {best, helped, fewest, days}
//     "cubic8:games"          {games}, each with at most one earlier game, as `previous`
//     "cubic8:draft:STARTER"  {text, replaced}, which is one earlier text or null
import { addDays, today, utcDate } from "./days.js";
import { changedRecords, lowest, mapValues, RECORD_NAMES, readSaved, savedFrom } from "./saved.js";

const STARTERS = ["heuristic", "bfs", "bidirectional", "dfs", "idastar", "astar", "judge"];
const OLD_DRAFTS = STARTERS.map((starter) => `cubic8:draft:${starter}`);
const OLD_NAMES = ["cubic8", "cubic8:results", "cubic8:games", ...OLD_DRAFTS];
const DONE = "cubic8:migrated";

/**
 * The records to write, in order. The mark comes last, so that a migration that fails halfway is made again.
 * @param {(name: string) => any} read gives a record from storage
 * @returns {[name: string, record: unknown][]}
 */
export function migrate(read) {
  const readAll = (/** @type {string[]} */ names) => names.map((name) => [name, read(name)]);
  const old = Object.fromEntries(readAll(OLD_NAMES).filter(([, record]) => record?.version === 1));
  if (!Object.keys(old).length || read(DONE)) return [];
  /** @type {[string, unknown][]} */
  const writes = changedRecords(Object.fromEntries(readAll(RECORD_NAMES)), readSaved({}), readOld(old));
  for (const name of OLD_DRAFTS.filter((each) => each in old)) {
    const [newName, { text, replaced }] = [name.replace("draft", "code"), old[name]];
    if (!read(newName)) writes.push([newName, { version: 1, text, earlier: replaced ? [replaced] : [] }]);
  }
  return [...writes, [DONE, true]];
}

/**
 * The bests of release 1.0 count as wins without help.
 * @param {Records} old
 * @returns {Saved}
 */
function readOld({ cubic8: settings, "cubic8:results": results, "cubic8:games": played }) {
  const games = mapValues(played?.games ?? {}, (game) => ({ ...game, earlier: [game?.previous] }));
  const saved = savedFrom({ ...settings, ...results, games });
  const best = lowest(saved.best, savedFrom({ ...settings }).best);
  return { ...saved, best, excused: skippedDay(saved.days) };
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
