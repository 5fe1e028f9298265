// Setting a puzzle in the Solve view. An edit changes the cell that it names, and no other.
import { facingFront } from "../model/camera.js";
import { OPENING } from "../model/constants.js";
import { readSnapshot, snapshotOf } from "../model/link.js";
import { asDraft, asPuzzle, blankDraft, hasContestTray, writeDraft } from "../model/puzzle-draft.js";
import { ANY, CELLS, CUBES, DEFAULT_CUBE, GAP, isContestPuzzle, UNKNOWN } from "../model/rules.js";
import { withLatest } from "../model/saved.js";
import { replacePuzzle, setPuzzle } from "./app.js";
import { continueEntry, keepAtFarEnd, keepForUndo, newEntry, undoableTo } from "./history.js";
import { seek, showAnswerIfMeant, shownMoves, timeline } from "./player.js";

/** @type {Editor} */
export const NEW_EDITOR = {
  brush: "R",
  cursor: 0,
  choice: null,
  enteredTray: null,
  starts: null,
  histogram: null,
  ways: null,
  bar: null,
};

/**
 * @param {State} state
 * @param {Partial<Editor>} changes
 * @returns {State}
 */
export const setEditor = (state, changes) => ({ ...state, editor: { ...state.editor, ...changes } });

/**
 * What the editor shows, whether or not it is a whole puzzle.
 * @param {Pick<State, "draft" | "puzzle">} state
 */
export const draftOnShow = ({ draft, puzzle }) => draft ?? asDraft(puzzle);

/** @param {State} state */
export function showsOwnCubes(state) {
  const draft = draftOnShow(state);
  return !hasContestTray(draft) || draft.tray.join() === state.editor.enteredTray;
}

/**
 * Someone who has begun to roll their toy needs the next roll, and no editor to touch by mistake.
 * @param {State} state
 */
export const isFollowingGuide = (state) =>
  showsOwnCubes(state) &&
  !state.draft &&
  (state.entryHolds === "guide" || (state.showsAnswer && state.step > 0));

/** @param {State} state */
export const leaveGuide = (state) =>
  newEntry(
    shownMoves(state) === null ? undoableTo({ ...state, step: 0 }, snapshotOf(state)) : seek(state, 0),
  );

/**
 * The cell whose cube is being entered: the one that was chosen, or else the first that is unknown.
 * @param {State} state
 */
export function chosenCell(state) {
  const draft = draftOnShow(state);
  const { choice } = state.editor;
  if (isFollowingGuide(state) || state.playing) return null;
  if (choice?.of === writeDraft(draft)) return choice.cell;
  return draft.tray.includes(UNKNOWN) ? draft.tray.indexOf(UNKNOWN) : null;
}

/** @param {State} state */
export const brushesOf = (state) => [...CUBES[draftOnShow(state).cube].colours, GAP, ANY];

/** @param {State} state */
export function currentBrush(state) {
  const brushes = brushesOf(state);
  return brushes.includes(state.editor.brush) ? state.editor.brush : brushes[0];
}

/**
 * @param {State} state
 * @param {Partial<PuzzleDraft>} changes
 * @param {string} origin the snapshot that Undo goes back to
 * @returns {State}
 */
function edit(state, changes, origin = snapshotOf(state)) {
  const draft = { ...draftOnShow(state), ...changes };
  if (writeDraft(draft) === writeDraft(draftOnShow(state))) return setEditor(state, { choice: null });
  const changed = keepForUndo(show(state, { puzzle: asPuzzle(draft), draft, path: null, step: 0 }), origin);
  const next = continueEntry(changed, "edits");
  return showsOwnCubes(state) ? keepTray(setEditor(next, { enteredTray: draft.tray.join() })) : next;
}

/**
 * @param {State} state
 * @param {{puzzle: Puzzle | null, draft: PuzzleDraft | null, path: string | null, step: number}} setting
 *   Under a draft, the last whole puzzle stays for the other views.
 * @returns {State}
 */
function show(state, { puzzle, draft, path, step }) {
  const isWhole = !draft || asPuzzle(draft) !== null;
  const next = { ...setPuzzle(state, puzzle ?? state.puzzle), draft: isWhole ? null : draft, path, step };
  const entryHolds = state.entryHolds === "guide" ? null : state.entryHolds;
  const atRest = { ...next, entryHolds, playing: false, showsAnswer: false, isWelcome: false, alerts: [] };
  return showAnswerIfMeant(setEditor(atRest, { choice: null }));
}

/**
 * The tray that was entered last is there at the next visit. The one that it replaces goes to the far
 * end of Undo, since it may be another tab's.
 * @param {State} state
 * @returns {State}
 */
function keepTray(state) {
  const { saved } = state;
  const { cube } = draftOnShow(state);
  const trays = withLatest(saved.trays, { [cube]: snapshotOf(state) });
  return { ...keepAtFarEnd(state, saved.trays[cube]), saved: { ...saved, trays } };
}

/**
 * @param {State} state
 * @param {number} cell
 * @param {string} colour
 * @param {string} origin the snapshot when the stroke began
 */
export function paint(state, cell, colour, origin = snapshotOf(state)) {
  const target = [...draftOnShow(state).target].with(cell, colour).join("");
  return setEditor(edit(state, { target }, origin), { cursor: cell });
}

/**
 * Nine letters in a row enter a whole target.
 * @param {State} state
 * @param {string} colour
 */
export function typeColour(state, colour) {
  const { cursor } = state.editor;
  return setEditor(paint(state, cursor, colour), { cursor: (cursor + 1) % CELLS.length });
}

/**
 * The contest's cubes all lie alike, so the empty cell is all that its start has to say.
 * @param {State} state
 * @param {number} gap
 */
export const moveGap = (state, gap) =>
  edit(state, { tray: CELLS.map((cell) => (cell === gap ? GAP : CUBES[DEFAULT_CUBE].start)) });

/**
 * @param {State} state
 * @param {number} cell
 */
export const chooseCell = (state, cell) =>
  setEditor(
    { ...state, camera: facingFront(state.camera) },
    { choice: { cell, of: writeDraft(draftOnShow(state)) } },
  );

/**
 * Say how the chosen cell's cube lies, or that the cell is empty.
 * @param {State} state
 * @param {string} pose
 */
export function placeCube(state, pose) {
  const cell = chosenCell(state);
  return cell === null ? state : edit(state, { tray: draftOnShow(state).tray.with(cell, pose) });
}

/** @param {State} state */
export const clearTray = (state) => edit(state, { tray: CELLS.map(() => UNKNOWN) });

/**
 * The tray of this kind that was entered last, at its place, or else one with nothing entered.
 * @param {State} state
 * @param {string} cube
 */
export function enterOwnCubes(state, cube = Object.keys(state.saved.trays).at(-1) ?? DEFAULT_CUBE) {
  const kept = state.saved.trays[cube];
  const setting = kept ? readSnapshot(kept) : { puzzle: null, draft: blankDraft(cube), path: null, step: 0 };
  const next = show({ ...state, camera: facingFront(state.camera) }, setting);
  const enteredTray = draftOnShow(next).tray.join();
  return setEditor(newEntry(undoableTo(next, snapshotOf(state))), { enteredTray });
}

/**
 * Back to the contest puzzle that was set last.
 * @param {State} state
 */
export function leaveOwnCubes(state) {
  const puzzles = [...state.edits.before.map((each) => readSnapshot(each).puzzle), state.puzzle];
  const puzzle = puzzles.findLast(({ cube, poses }) => !cube && !poses) ?? OPENING.puzzle;
  return setEditor(replacePuzzle(state, puzzle), { enteredTray: null });
}

/** @param {State} state */
export function startFromHere(state) {
  const next = edit(state, { tray: timeline(state).board });
  return next.puzzle === state.puzzle ? leaveGuide(next) : next;
}

/**
 * @param {State} state
 * @returns {State}
 */
export function undoEdit(state) {
  const now = snapshotOf(state);
  const { before, after } = state.edits;
  const index = before.findLastIndex((each) => each !== now);
  if (index < 0) return state;
  return {
    ...restore(state, before[index]),
    edits: { before: before.slice(0, index), after: [now, ...after] },
  };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function redoEdit(state) {
  const [snapshot, ...after] = state.edits.after;
  if (!snapshot) return state;
  return {
    ...restore(state, snapshot),
    edits: { before: [...state.edits.before, snapshotOf(state)], after },
  };
}

/**
 * Undoing an edit of the kept tray undoes it in storage too.
 * @param {State} state
 * @param {string} snapshot
 */
function restore(state, snapshot) {
  const next = show(state, readSnapshot(snapshot));
  const draft = draftOnShow(next);
  const isKeptTray = state.saved.trays[draft.cube] === snapshotOf(state) && !hasContestTray(draft);
  return isKeptTray ? keepTray(next) : next;
}

/**
 * What the target takes from each start, if Python has said.
 * @param {State} state
 */
export const rollsByStart = ({ editor: { starts }, puzzle, draft }) =>
  !draft && isContestPuzzle(puzzle) && starts?.target === puzzle.target ? starts.rolls : null;
