// Entering one's own tray, and following it home. Nothing here reads or writes what Solve's editor holds.
import { readSnapshot } from "../model/link.js";
import { draftOnShow, painted, settingOf, writeDraft } from "../model/puzzle-draft.js";
import { CELLS, stepWithin, UNKNOWN } from "../model/rules.js";
import { setIn } from "./app.js";
import { newEntry, redone, undone, withEdit } from "./history.js";
import { shownMoves, stepBy, timeline } from "./player.js";
import { keepToy, snapshotOfToy, storedToy, toyFrom } from "./stored-toy.js";

/** For changes that need not be stored. */
const setToy = setIn("toy");

/**
 * The tray as it lies on the desk, after the rolls that have been made.
 * @param {State} state
 * @returns {PuzzleDraft}
 */
export const trayNow = (state) => ({ ...draftOnShow(state.toy), tray: timeline(state).board });

/**
 * The cell that is being entered: the one that was tapped, or else the first that is unknown.
 * @param {State} state
 */
export function cellToEnter({ toy: { mode, draft } }) {
  if (typeof mode === "number") return mode;
  return mode === "tray" && draft?.tray.includes(UNKNOWN) ? draft.tray.indexOf(UNKNOWN) : null;
}

/**
 * The guide waits, and keeps its place until something is changed.
 * @param {State} state
 * @param {Toy["mode"]} mode
 */
export const choose = (state, mode) => setToy({ ...state, playing: false }, { mode });

/**
 * @param {State} state
 * @param {PuzzleDraft} draft
 * @returns {State}
 */
function replaceTray(state, draft) {
  const { saved } = keepToy(state, state.toy); // A link's tray is not stored until it is used.
  const toy = toyFrom(settingOf(draft, state.toy.puzzle));
  const edits = withEdit(saved.trayEdits, snapshotOfToy(state.toy));
  return keepToy({ ...state, saved, playing: false }, toy, edits);
}

/**
 * The way home begins again from the tray as it lies now, with this change.
 * @param {State} state
 * @param {PuzzleDraft} draft
 */
function mend(state, draft) {
  const isTrayKnown = !state.toy.step || shownMoves(state) !== null;
  return isTrayKnown && writeDraft(draft) !== writeDraft(trayNow(state)) ? replaceTray(state, draft) : state;
}

/**
 * Say how the chosen cell's cube lies, or that the cell is empty.
 * @param {State} state
 * @param {string} pose
 */
export function placeCube(state, pose) {
  const [cell, now] = [cellToEnter(state), trayNow(state)];
  if (cell === null) return state;
  return choose(mend(state, { ...now, tray: now.tray.with(cell, pose) }), "tray");
}

/**
 * @param {State} state
 * @param {number} cell
 * @param {string} colour
 */
export const paintTarget = (state, cell, colour) =>
  state.toy.mode === "target" ? choose(mend(state, painted(trayNow(state), cell, colour)), "target") : state;

/** @param {State} state */
export const clearTray = (state) => replaceTray(state, { ...trayNow(state), tray: CELLS.map(() => UNKNOWN) });

/**
 * @param {State} state
 * @param {string} cube
 * @returns {State}
 */
export const chooseKind = (state, cube) =>
  cube === trayNow(state).cube ? state : choose({ ...state, toy: storedToy(state.saved, cube) }, "tray");

/** @param {State} state */
export const follow = (state) => (state.toy.draft ? state : keepToy(state, { ...state.toy, mode: "guide" }));

/**
 * The large button begins the guide, and then goes on by one roll.
 * @param {State} state
 */
export const advance = (state) => (state.toy.mode === "guide" ? stepBy(state, 1) : follow(state));

/**
 * @param {State} state
 * @param {Travel} travel
 */
function restore(state, travel) {
  const reached = travel(state.saved.trayEdits, snapshotOfToy(state.toy));
  if (!reached) return state;
  const restored = keepToy(state, toyFrom(readSnapshot(reached.snapshot)), reached.edits);
  return choose(restored, state.toy.mode === "target" ? "target" : "tray");
}

/**
 * Undo takes back the last thing done: a roll, the tap that stopped the guide, or an edit.
 * @param {State} state
 */
export function undoInToy(state) {
  const { mode, draft } = state.toy;
  if (mode === "guide") return stepBy(state, -1);
  return typeof mode === "number" && !draft ? follow(state) : restore(state, undone);
}

/** @param {State} state */
export const redoInToy = (state) => (state.toy.mode === "guide" ? stepBy(state, 1) : restore(state, redone));

/**
 * @param {State} state
 * @param {string} solution
 * @returns {State}
 */
export function receiveWayHome(state, solution) {
  const { step, alerts } = stepWithin(state.toy.step, state.toy.path ?? solution);
  return setToy({ ...state, alerts: [...state.alerts, ...alerts] }, { solution, step });
}

/**
 * Like any whole new puzzle, it comes into view, and Back undoes it.
 * @param {State} state
 * @param {Board} tray
 */
export const scramble = (state, tray) => newEntry(follow(replaceTray(state, { ...trayNow(state), tray })));
