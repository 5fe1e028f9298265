// The Watch part: which search is shown, and the place in its recording.
import { keyOf } from "../model/puzzles.js";
import { isMilestone, momentAt } from "../model/recording.js";
import { MOST_CEILING } from "../model/search-link.js";
import { branchAndBoundFrom, TEXTBOOK_PUZZLES, TEXTBOOK_SOURCES } from "../model/textbook.js";
import { replacePuzzle, setIn } from "./app.js";
import { newEntry } from "./history.js";
import { setPart, setSearches } from "./searches.js";

/** @type {Watch} */
export const NEW_WATCH = { recorded: null, speed: 1 };
const SPARE_ROLLS = 4; // over the shortest, so that branch and bound has solutions to better
const EXAMPLE_CEILING = 10;
const ZOOMS = [0, 0.2, 0.4, 0.7, 1, 1.4, 2, 3];

/**
 * Show a run of the user's own search. Watch need not have loaded.
 * @param {State} state
 * @param {Recording} recording from `record` in cubic8/bridge/recorder/
 * @returns {State}
 */
export const watchOwn = (state, recording) =>
  setSettings(setPart({ ...state, ownRecording: recording }, "watch"), {
    method: "own",
    step: 0,
    chosen: null,
    zoom: 1,
  });

export const setWatch = setIn("watch");

/**
 * @param {State} state
 * @param {Partial<WatchSettings>} changes
 */
export const setSettings = (state, changes) =>
  setSearches(state, { watch: { ...state.searches.watch, ...changes } });

/**
 * Another run, from its first step.
 * @param {State} state
 * @param {Partial<WatchSettings>} changes
 */
export const watchAnother = (state, changes) =>
  setSettings(newEntry(state), { ...changes, step: 0, playing: false, chosen: null, zoom: 1 });

/**
 * @param {State} state
 * @param {Puzzle | null} puzzle null for each method's own example
 */
export const watchOn = (state, puzzle) =>
  watchAnother(puzzle ? replacePuzzle(state, puzzle) : state, { onExample: !puzzle, ceiling: null });

/** @param {State} state */
export const isWatching = ({ view, searches }) => view === "searches" && searches.part === "watch";

/** @param {State} state */
export function watchedPuzzle({ searches: { watch }, puzzle, ownRecording }) {
  if (watch.method === "own") return ownRecording?.puzzle ?? puzzle;
  return watch.onExample ? TEXTBOOK_PUZZLES[watch.method] : puzzle;
}

/**
 * Branch and bound's, or null until the puzzle has been solved.
 * @param {State} state
 */
export function firstCeiling({ searches: { watch }, solution }) {
  if (watch.ceiling !== null || watch.onExample) return watch.ceiling ?? EXAMPLE_CEILING;
  return solution === null ? null : Math.min(MOST_CEILING, solution.length + SPARE_ROLLS);
}

/**
 * The code to record, or null if there is none yet.
 * @param {State} state
 */
export function textbookSource(state) {
  const { method } = state.searches.watch;
  if (method !== "dfs") return TEXTBOOK_SOURCES[method] ?? null;
  const ceiling = firstCeiling(state);
  return ceiling === null ? null : branchAndBoundFrom(ceiling);
}

/**
 * All that a textbook search's recording depends on.
 * @param {State} state
 */
function questionOf(state) {
  const { method } = state.searches.watch;
  return [method, keyOf(watchedPuzzle(state)), method === "dfs" && firstCeiling(state)].join();
}

/** @param {State} state */
export function recordingOf(state) {
  if (state.searches.watch.method === "own") return state.ownRecording ?? null;
  const { recorded } = state.watch;
  return recorded?.question === questionOf(state) ? recorded.recording : null;
}

/**
 * @param {State} state
 * @param {Recording} recording
 */
export function receiveRecording(state, recording) {
  const next = setWatch(state, { recorded: { question: questionOf(state), recording } });
  return setSettings(next, { step: stepOf(next) });
}

/** @param {State} state */
export const lastStep = (state) => (recordingOf(state)?.steps.length ?? 1) - 1;

/** @param {State} state */
export const stepOf = (state) => Math.min(state.searches.watch.step, lastStep(state));

/**
 * @param {State} state
 * @returns {WatchedRun | null}
 */
export function runOf(state) {
  const recording = recordingOf(state);
  if (!recording) return null;
  const moment = momentAt(recording, stepOf(state));
  const { chosen } = state.searches.watch;
  return { recording, moment, chosen: chosen !== null && moment.statuses.has(chosen) ? chosen : null };
}

/**
 * @param {State} state
 * @param {number} step
 */
export const seek = (state, step) =>
  recordingOf(state)
    ? setSettings(state, { step: Math.max(0, Math.min(step, lastStep(state))), playing: false, chosen: null })
    : state;

/**
 * @param {State} state
 * @param {number} steps
 */
export const stepBy = (state, steps) => seek(state, stepOf(state) + steps);

/**
 * To the nearest pass or solution in that direction, or else to the end.
 * @param {State} state
 * @param {1 | -1} direction
 */
export function jump(state, direction) {
  const steps = recordingOf(state)?.steps ?? [];
  let step = stepOf(state) + direction;
  while (steps[step] && !isMilestone(steps[step])) step += direction;
  return seek(state, step);
}

/** @param {State} state */
export function togglePlaying(state) {
  const { playing } = state.searches.watch;
  return setSettings(!playing && stepOf(state) === lastStep(state) ? seek(state, 0) : state, {
    playing: !playing,
  });
}

/**
 * @param {State} state
 * @param {number} steps
 */
export function playOn(state, steps) {
  const next = stepBy(state, steps);
  return setSettings(next, { playing: stepOf(next) < lastStep(next) });
}

/**
 * @param {State} state
 * @param {number} node
 */
export const chooseNode = (state, node) => setSettings(state, { chosen: node, playing: false });

/**
 * Along the boards on show, in the order in which they were reached.
 * @param {State} state
 * @param {1 | -1} direction
 */
export function chooseNext(state, direction) {
  const run = runOf(state);
  if (!run) return state;
  const shown = [...run.moment.statuses.keys()];
  const place = shown.indexOf(run.chosen ?? run.moment.current) + direction;
  return chooseNode(state, shown.at(place % shown.length) ?? 0);
}

/**
 * @param {State} state
 * @param {1 | -1} direction
 */
export function zoomBy(state, direction) {
  const { zoom } = state.searches.watch;
  return setSettings(state, { zoom: ZOOMS[ZOOMS.indexOf(zoom) + direction] ?? zoom });
}

/** @param {State} state */
export const toggleFit = (state) => setSettings(state, { zoom: state.searches.watch.zoom ? 0 : 1 });
