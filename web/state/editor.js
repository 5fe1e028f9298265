// Setting a puzzle in the Solve view. An edit changes the cell that it names, and no other.
import { readSnapshot, snapshotOf } from "../model/link.js";
import { draftOnShow, painted, settingOf, writeDraft } from "../model/puzzle-draft.js";
import { CELLS, cubeOf, GAP } from "../model/rules.js";
import { setPuzzle } from "./app.js";
import { newEntry, withEdit } from "./history.js";
import { showAnswerIfMeant } from "./player.js";

/**
 * A run of edits shares one entry of the history. So Back ends the run, and does not leave the site.
 * @param {State} state
 * @param {Partial<PuzzleDraft>} changes
 * @param {string} origin the snapshot that Undo goes back to
 * @returns {State}
 */
function edit(state, changes, origin = snapshotOf(state)) {
  const draft = { ...draftOnShow(state), ...changes };
  if (writeDraft(draft) === writeDraft(draftOnShow(state))) return state;
  const next = show(state, settingOf(draft, state.puzzle));
  return {
    ...(state.isEditing ? next : newEntry(next)),
    isEditing: true,
    edits: withEdit(state.edits, origin),
  };
}

/**
 * @param {State} state
 * @param {Setting} setting
 * @returns {State}
 */
const show = (state, setting) =>
  showAnswerIfMeant({
    ...setPuzzle(state, setting.puzzle),
    ...setting,
    playing: false,
    isWelcome: false,
    alerts: [],
  });

/**
 * @param {State} state
 * @param {number} cell
 * @param {string} colour
 * @param {string} origin the snapshot when the stroke began
 */
export const paint = (state, cell, colour, origin = snapshotOf(state)) =>
  edit(state, painted(draftOnShow(state), cell, colour), origin);

/**
 * Nine letters in a row enter a whole target.
 * @param {State} state
 * @param {string} colour
 * @returns {State}
 */
export const typeColour = (state, colour) => ({
  ...paint(state, state.cursor, colour),
  cursor: (state.cursor + 1) % CELLS.length,
});

/**
 * Where the cubes all lie alike, the empty cell is all that the start has to say.
 * @param {State} state
 * @param {number} gap
 */
export const moveGap = (state, gap) =>
  edit(state, { tray: CELLS.map((cell) => (cell === gap ? GAP : cubeOf(draftOnShow(state)).start)) });

/**
 * @param {State} state
 * @param {Travel} travel
 * @returns {State}
 */
export function restore(state, travel) {
  const reached = travel(state.edits, snapshotOf(state));
  return reached ? { ...show(state, readSnapshot(reached.snapshot)), edits: reached.edits } : state;
}
