// What Undo and the browser's Back return to. Solve's editor, the toy, the packs and Judge each have their own.
import { snapshotOf } from "../model/link.js";

const MOST_UNDOS = 200;

export const NO_EDITS = { before: [], after: [] };

/**
 * What Redo had goes to the far end of Undo, so that a new edit does not lose it.
 * @template T
 * @param {Edits<T>} edits
 * @param {T} origin what the edit replaced; changes that have one origin are undone together
 * @returns {Edits<T>}
 */
export function withEdit(edits, origin, most = MOST_UNDOS) {
  const { before, after } = edits;
  if (before.at(-1) === origin && !after.length) return edits;
  return { before: [...after, ...before, origin].slice(-most), after: [] };
}

/** @type {Travel} */
export function undone({ before, after }, now) {
  const index = before.findLastIndex((each) => each !== now);
  if (index < 0) return null;
  return { snapshot: before[index], edits: { before: before.slice(0, index), after: [now, ...after] } };
}

/** @type {Travel} */
export const redone = ({ before, after: [snapshot, ...after] }, now) =>
  snapshot ? { snapshot, edits: { before: [...before, now], after } } : null;

/**
 * A change as one step of the editor's Undo, unless it changed nothing that Solve holds.
 * @param {State} next
 * @param {string} origin
 * @returns {State}
 */
export const undoableTo = (next, origin) =>
  snapshotOf(next) === origin ? next : { ...next, edits: withEdit(next.edits, origin) };

/**
 * @param {State} state
 * @returns {State}
 */
export const newEntry = (state) => ({ ...state, entry: state.entry + 1, isEditing: false });
