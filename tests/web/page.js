// The page without a browser: states made by opening links and applying reducers.
import { readLink, writeLink } from "../../web/model/link.js";
import { migrate } from "../../web/model/migration.js";
import { moveOfCube } from "../../web/model/rules.js";
import { changedRecords, readSaved } from "../../web/model/saved.js";
import { initialState, openToy, restoreSaved } from "../../web/state/app.js";
import { receiveDaily } from "../../web/state/daily.js";
import { rollCube } from "../../web/state/game.js";
import { followLink, linkOf, openLink } from "../../web/state/link.js";
import { timeline } from "../../web/state/player.js";
import { storedToy } from "../../web/state/stored-toy.js";

export const EASY = "#start=2,1&target=RBWRWWEWW";
export const GAME = `${EASY}&view=play`;
export const THIRTEEN = "#start=3,3&target=WBWBRERBR";

export const follow = (state, hash) => followLink(state, readLink(hash));
/** Storage once the page has started. */
export const migrated = (records) =>
  JSON.parse(JSON.stringify({ ...records, ...Object.fromEntries(migrate((name) => records[name] ?? null)) }));
export const open = (hash, records = {}, memory = null) =>
  openLink(restoreSaved(initialState(), readSaved(migrated(records))), readLink(hash), memory);
export const tap = (state, cell) => rollCube(state, moveOfCube(timeline(state).board, cell));
export const address = (state) => writeLink(linkOf(state));
export const play = (state, moves) => [...moves].reduce(rollCube, state);
export const ownCubes = (state) => openToy(state, storedToy(state.saved));
export const complaints = (state) => state.alerts.map(({ key }) => key);

/** Storage after a tab has gone from one state to another. */
export const store = (records, before, after) =>
  JSON.parse(
    JSON.stringify({ ...records, ...Object.fromEntries(changedRecords(records, before.saved, after.saved)) }),
  );

export const reload = (state, hash = address(state)) => open(hash, store({}, initialState(), state));

/** Python names the daily that the page has asked for. */
export const named = (state, puzzle = state.puzzle) => receiveDaily(state, puzzle, state.nextPuzzle);

/** Sets the clock to a local time, such as "2026-12-21T09:00". */
export function setClock(time, zone = "UTC") {
  process.env.TZ = zone;
  const now = new Date(time).getTime();
  Date.now = () => now;
}
