// A person's own tray, its target and their place on the way home, between the screen and storage.
import { OPENING } from "../model/constants.js";
import { readSnapshot, snapshotOf } from "../model/link.js";
import { blankDraft, draftOnShow, settingOf, writeDraft } from "../model/puzzle-draft.js";
import { DEFAULT_CUBE } from "../model/rules.js";
import { withLatest } from "../model/saved.js";

/**
 * @param {Setting} setting
 * @returns {Toy}
 */
export const toyFrom = ({ puzzle, draft, path, step }) => ({
  puzzle,
  draft,
  path,
  step,
  solution: null,
  mode: step > 0 ? "guide" : "tray",
});

/**
 * The tray of this kind that was used last, at its place, or else one with nothing entered.
 * @param {Saved} saved
 * @param {string} cube
 */
export const storedToy = ({ trays }, cube = Object.keys(trays).at(-1) ?? DEFAULT_CUBE) =>
  toyFrom(cube in trays ? readSnapshot(trays[cube]) : settingOf(blankDraft(cube), OPENING.puzzle));

/**
 * Whether two have the same tray and target, whatever their places.
 * @type {(one: Setting, other: Setting) => boolean}
 */
export const isSameTray = (one, other) => writeDraft(draftOnShow(one)) === writeDraft(draftOnShow(other));

/** @param {Toy} toy whose moves go with it, so that the next visit need not wait for Python */
export const snapshotOfToy = (toy) =>
  snapshotOf({ ...toy, path: toy.draft ? null : (toy.path ?? toy.solution) });

/**
 * Every change of the toy is stored. A stored tray that it replaces, such as another tab's, goes to Undo.
 * @param {State} state
 * @param {Toy} toy
 * @param {Edits} edits
 * @returns {State}
 */
export function keepToy(state, toy, edits = state.saved.trayEdits) {
  const { cube } = draftOnShow(toy);
  const { before, after } = edits;
  const replaced = state.saved.trays[cube];
  const isKept =
    !replaced || isSameTray(readSnapshot(replaced), toy) || [...before, ...after].includes(replaced);
  const trayEdits = isKept ? edits : { before: [...before, replaced], after };
  const trays = withLatest(state.saved.trays, { [cube]: snapshotOfToy(toy) });
  return { ...state, toy, saved: { ...state.saved, trays, trayEdits } };
}
