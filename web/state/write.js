// The Write part: a draft of each starter, the run under way, and what the last runs gave.
import { isSamePuzzle, keyOf } from "../model/puzzles.js";
import { draftOver, readDraft, STARTERS } from "../model/starters.js";
import { newEntry } from "./history.js";
import { setSearches } from "./searches.js";

/** @type {Write} */
export const NEW_WRITE = {
  drafts: Object.fromEntries(Object.keys(STARTERS).map((name) => [name, readDraft(name, null)])),
  results: {},
  grades: [],
  job: null,
  progress: null,
  python: { phase: "loading", progress: 0 },
};

/**
 * @param {State} state
 * @param {Partial<Write>} changes
 * @returns {State}
 */
export const setWrite = (state, changes) => ({ ...state, write: { ...state.write, ...changes } });

/** @param {State} state */
export const starterOf = ({ searches: { starter } }) =>
  starter && Object.hasOwn(STARTERS, starter) ? starter : "heuristic";

/** @param {State} state */
export const draftOf = (state) => state.write.drafts[starterOf(state)];

/** @param {State} state */
export const assignedPack = ({ handout, pack }) => (handout.onPack ? pack : null);

/**
 * As with the command's --pack and --puzzle, these are the only ones tried. Null stands for the usual spread.
 * @param {State} state
 */
const chosenPuzzles = (state) =>
  assignedPack(state)?.levels.map(({ puzzle }) => puzzle) ??
  (state.handout.onExample ? null : [state.puzzle]);

/** @param {State} state The one that Watch shows. Of a pack, Python chooses which A* solves. */
export function puzzleOf(state) {
  const example = STARTERS[starterOf(state)].puzzle;
  return example && (chosenPuzzles(state)?.[0] ?? example);
}

/** @param {State} state What Reset returns to. */
export const firstCodeOf = (state) => state.handout.code ?? STARTERS[starterOf(state)].source;

/** @param {State} state The last run's, unless that was of other puzzles. */
export function resultOf(state) {
  const result = state.write.results[starterOf(state)];
  const keys = (/** @type {Puzzle[] | null | undefined} */ puzzles) => puzzles?.map(keyOf).join();
  return !puzzleOf(state) || keys(result?.puzzles) === keys(chosenPuzzles(state)) ? result : undefined;
}

/**
 * @param {State} state
 * @param {Partial<Handout>} changes
 * @returns {State}
 */
export const setHandout = (state, changes) => ({ ...state, handout: { ...state.handout, ...changes } });

/**
 * @param {State} state
 * @param {string} starter
 */
export const chooseStarter = (state, starter) =>
  setHandout(setSearches(newEntry(state), { starter }), { code: null });

/**
 * @param {State} state
 * @param {string} starter
 * @param {CodeDraft} draft
 */
export const setDraft = (state, starter, draft) =>
  setWrite(state, { drafts: { ...state.write.drafts, [starter]: draft } });

/**
 * @param {State} state
 * @param {string} text
 */
export const typeCode = (state, text) => setDraft(state, starterOf(state), { ...draftOf(state), text });

/**
 * Another text as a whole. The user's own can be brought back, as the starter always can.
 * @param {State} state
 * @param {string} starter
 * @param {string} text
 */
export function replaceCode(state, starter, text) {
  const old = state.write.drafts[starter];
  return setDraft(state, starter, { ...old, ...draftOver(starter, text, [old.text, ...old.earlier]) });
}

/** @param {State} state A student who comes back to a handout finds their work on it. */
export function takeHandout(state) {
  const { code } = state.handout;
  if (code === null || draftOf(state).handout === code) return state;
  const next = replaceCode(state, starterOf(state), code);
  return setDraft(next, starterOf(state), { ...draftOf(next), handout: code });
}

/**
 * @param {State} state
 * @param {boolean} everyBoard
 */
export function startRun(state, everyBoard = false) {
  const starter = starterOf(state);
  const { kind } = STARTERS[starter];
  const puzzle = puzzleOf(state);
  const latest = state.write.grades[0]?.grade;
  const known = latest && { puzzle: latest.puzzle, baselines: latest.baselines };
  const more = kind === "heuristic" && { every_board: everyBoard, known };
  const chosen = puzzle && { puzzles: chosenPuzzles(state) };
  const request = { kind, source: draftOf(state).text, puzzle, ...chosen, ...more };
  return setWrite(state, { job: { starter, request }, progress: null });
}

/**
 * @param {State} state
 * @param {Puzzle} puzzle
 */
const gradesOn = ({ write }, puzzle) =>
  write.grades.filter(({ grade }) => isSamePuzzle(grade.puzzle, puzzle));

/**
 * @param {State} state
 * @param {Outcome} outcome
 */
export function endRun(state, outcome) {
  const { job, results, grades } = state.write;
  if (!job) return state;
  const { source, puzzles } = job.request;
  const { grade } = outcome;
  const earlier = grade ? gradesOn(state, grade.puzzle).filter((each) => each.source !== source) : [];
  return setWrite(state, {
    job: null,
    progress: null,
    results: { ...results, [job.starter]: { source, puzzles, outcome } },
    grades: grade ? [{ source, grade }, ...earlier.slice(0, 1)] : grades,
  });
}
