// Reducers are plain functions from a state to the next. Nothing under state/ touches the DOM.
// This file has those that concern every view.
import { FIRST_ASSIGNMENT } from "../model/assignment-link.js";
import { CAMERA_3D } from "../model/camera.js";
import { gameToResume, NEW_GAME, storedGames } from "../model/game.js";
import { readLink, snapshotOf } from "../model/link.js";
import { dayOf } from "../model/progress.js";
import { isSamePuzzle } from "../model/puzzles.js";
import { readSaved } from "../model/saved.js";
import { NO_EDITS, newEntry, undoableTo } from "./history.js";
import { storedToy } from "./stored-toy.js";

const UNSOLVED = {
  solution: null,
  hints: {},
  path: null,
  step: 0,
  playing: false,
  asked: null,
  replay: null,
  showsAnswer: false,
  followed: null,
  isWelcome: false,
};

/** A view that has state of its own adds it when it loads. */
export function initialState() {
  const { view, lang, embed, puzzle, searches } = readLink("").link;
  const saved = readSaved({});
  /** @type {CoreState} */
  const state = {
    entry: 0,
    isEditing: false,
    view,
    lang,
    embed,
    python: { phase: "loading", progress: 0 },
    alerts: [],
    toast: null,
    sheet: null,
    dialog: null,
    backupReport: null,
    pack: null,
    levelNumber: null,
    puzzle,
    draft: null,
    edits: NO_EDITS,
    nextPuzzle: null,
    day: null,
    ...UNSOLVED,
    speed: 1,
    brush: "R",
    cursor: 0,
    camera: CAMERA_3D,
    counts: {},
    histogram: null,
    game: NEW_GAME,
    toy: storedToy(saved),
    saved,
    storageFault: null,
    knowsStorageFault: false,
    searches,
    assignment: FIRST_ASSIGNMENT,
  };
  return /** @type {State} */ (state);
}

/**
 * For changes that have no consequence elsewhere in the state.
 * @param {State} state
 * @param {Partial<State>} changes
 * @returns {State}
 */
export const set = (state, changes) => ({ ...state, ...changes });

/**
 * Makes the reducer for such changes within one field of the state.
 * @template {keyof State} Field
 * @param {Field} field
 * @returns {(state: State, changes: Partial<State[Field]>) => State}
 */
export const setIn = (field) => (state, changes) => ({
  ...state,
  [field]: { ...Object(state[field]), ...changes },
});

/**
 * Everything that was worked out for the old puzzle goes with it.
 * @param {State} state
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export const setPuzzle = (state, puzzle) =>
  isSamePuzzle(puzzle, state.puzzle)
    ? { ...state, draft: null, nextPuzzle: null }
    : {
        ...state,
        ...UNSOLVED,
        puzzle,
        draft: null,
        nextPuzzle: null,
        alerts: [],
        day: dayOf(state.saved, puzzle),
        game: gameToResume(state.saved, puzzle),
      };

/**
 * A change that the editor can undo.
 * @param {State} state
 * @param {Puzzle} puzzle
 */
export const editPuzzle = (state, puzzle) => undoableTo(setPuzzle(state, puzzle), snapshotOf(state));

/**
 * A whole new puzzle, which Back undoes too.
 * @param {State} state
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export const replacePuzzle = (state, puzzle) => newEntry(editPuzzle(state, puzzle));

/**
 * @param {State} state
 * @param {Saved} saved
 * @returns {State}
 */
export const restoreSaved = (state, saved) => ({
  ...state,
  saved,
  game: gameToResume(saved, state.puzzle),
});

/**
 * A file may have brought a game of the puzzle on show, or the first tray.
 * @param {State} state
 * @param {Saved} before the file
 * @returns {State}
 */
export function showLoaded(state, before) {
  const [old, now] = [before, state.saved].map((saved) => JSON.stringify(storedGames(saved, state.puzzle)));
  const toy = state.toy.draft && !Object.keys(before.trays).length ? storedToy(state.saved) : state.toy;
  return { ...(old === now ? state : restoreSaved(state, state.saved)), toy };
}

/**
 * @param {State} state
 * @param {View} view
 * @returns {State}
 */
export const setView = (state, view) => ({
  ...newEntry(state),
  view,
  isWelcome: false,
  cursor: 0,
  playing: false,
  sheet: null,
  dialog: null,
  alerts: [],
});

/**
 * @param {State} state
 * @param {Toy} toy
 * @returns {State}
 */
export const openToy = (state, toy) => ({ ...setView(state, "toy"), toy });

/**
 * The choice is saved, and stands in the address only where it cannot be.
 * @param {State} state
 * @param {Language} lang
 * @returns {State}
 */
export const chooseLanguage = (state, lang) => ({
  ...state,
  lang: state.storageFault ? lang : null,
  saved: { ...state.saved, lang },
});

/**
 * Open a puzzle in the player, with its own solution or with these moves.
 * @param {State} state
 * @param {Puzzle} puzzle
 * @param {string | null} moves
 * @returns {State}
 */
export function playInSolve(state, puzzle, moves) {
  const shown = { ...setView(setPuzzle(state, puzzle), "solve"), showsAnswer: true };
  return undoableTo({ ...shown, path: moves || null, step: 0, playing: true }, snapshotOf(state));
}

/**
 * @param {State} state
 * @param {Message} message
 * @returns {State}
 */
export const refuse = (state, message) => ({ ...state, nextPuzzle: null, alerts: [message] });
