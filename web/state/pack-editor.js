// Making a pack. No change loses anything: Undo reaches each, and a pack that is replaced stays among the others.
import { MOST_PUZZLES } from "../model/constants.js";
import { EMPTY_PACK, packField, tidied } from "../model/own-packs.js";
import { parsePack } from "../model/pack-link.js";
import { replacePuzzle, setView } from "./app.js";
import { NO_EDITS, newEntry, withEdit } from "./history.js";
import { onShow } from "./player.js";
import { levelToResume } from "./welcome.js";

/** @type {PackEditor} */
export const NEW_PACK_EDITOR = {
  packs: [EMPTY_PACK],
  edits: NO_EDITS,
  typedIn: null,
  file: null,
  printing: null,
  booklet: null,
  report: null,
};

/** @type {Pack | undefined} Every redraw asks for the same one. */
let last;

/** @param {State} state */
export function ownPack({ packEditor: { packs } }) {
  if (last?.field !== packs[0]) last = /** @type {Pack} */ (parsePack(packs[0]));
  return last;
}

/**
 * @param {State} state
 * @param {Partial<PackEditor>} changes
 * @returns {State}
 */
export function setPackEditor(state, changes) {
  // A change of pack cancels its booklet, or another pack would be printed unasked.
  const packEditor = { ...state.packEditor, ...(changes.packs && { printing: null }), ...changes };
  return { ...state, packEditor, pack: editedPackInUse(state, packEditor.packs) ?? state.pack };
}

/**
 * A pack that is being played or assigned follows its edits, or Share would pass on an old one.
 * @param {State} state
 * @param {string[]} packs
 */
function editedPackInUse({ pack, packEditor }, [field, ...others]) {
  const [oldField, ...oldOthers] = packEditor.packs;
  const isEdit = field !== oldField && others.join() === oldOthers.join();
  const edited = isEdit && pack?.field === oldField ? parsePack(field) : null;
  return edited?.levels.length ? edited : null;
}

/**
 * One step of Undo. So is a run of typing in one title.
 * @param {State} state
 * @param {string[]} packs
 * @param {PackEditor["typedIn"]} typedIn
 */
export function setPacks(state, packs, typedIn = null) {
  const old = state.packEditor;
  if (packs.join() === old.packs.join()) return state;
  const goesOn = typedIn !== null && typedIn === old.typedIn;
  const edits = goesOn ? old.edits : withEdit(old.edits, old.packs);
  return setPackEditor(state, { packs, edits, typedIn, report: null });
}

/**
 * @param {State} state
 * @param {Partial<PackContent>} changes
 * @param {PackEditor["typedIn"]} typedIn
 */
const edit = (state, changes, typedIn = null) =>
  setPacks(state, state.packEditor.packs.with(0, packField({ ...ownPack(state), ...changes })), typedIn);

/**
 * @param {State} state
 * @param {string} key
 * @param {Message["values"]} values
 */
const report = (state, key, values) => setPackEditor(state, { report: { messages: [{ key, values }] } });

/** @param {State} state */
export function addPuzzle(state) {
  const { levels } = ownPack(state);
  if (levels.length === MOST_PUZZLES) return state;
  const next = edit(state, { levels: [...levels, { title: "", puzzle: onShow(state).puzzle }] });
  return report(next, "pack.added", { number: levels.length + 1 });
}

/**
 * @param {State} state
 * @param {number} number of a puzzle, or 0 for the pack itself
 * @param {string} title
 */
export function rename(state, number, title) {
  const levels = ownPack(state).levels.map((level) =>
    level.number === number ? { ...level, title } : level,
  );
  return edit(state, number ? { levels } : { title }, number);
}

/**
 * @param {State} state
 * @param {number} from
 * @param {number} to
 */
export function movePuzzle(state, from, to) {
  const { levels } = ownPack(state);
  const next = edit(state, { levels: levels.toSpliced(from - 1, 1).toSpliced(to - 1, 0, levels[from - 1]) });
  return report(next, "pack.moved", { from, to });
}

/**
 * @param {State} state
 * @param {number} number
 */
export const removePuzzle = (state, number) =>
  report(edit(state, { levels: ownPack(state).levels.toSpliced(number - 1, 1) }), "pack.removed", { number });

/**
 * @param {State} state
 * @param {string} field
 */
export function switchTo(state, field) {
  const { packs } = state.packEditor;
  const next = setPacks(state, tidied([field, ...packs]));
  return report(next, [EMPTY_PACK, field].includes(packs[0]) ? "pack.opened" : "pack.kept", {});
}

/** @param {State} state */
export const deletePack = (state) =>
  report(setPacks(state, tidied(state.packEditor.packs.slice(1))), "pack.deleted", {});

/**
 * Another tab's packs. If it has only turned to another of them, this tab stays with its own.
 * @param {State} state
 * @param {string[]} packs
 */
export function receivePacks(state, packs) {
  const [own] = state.packEditor.packs;
  return setPacks(state, own !== EMPTY_PACK && packs.includes(own) ? tidied([own, ...packs]) : packs);
}

/**
 * @param {State} state
 * @param {Travel} travel
 */
export function restore(state, travel) {
  const reached = travel(state.packEditor.edits, state.packEditor.packs);
  if (!reached) return state;
  return setPackEditor(state, { packs: reached.snapshot, edits: reached.edits, typedIn: null, report: null });
}

/**
 * @param {State} state
 * @param {Message} why
 */
export const refuseFile = (state, why, file = String(state.packEditor.file?.name)) =>
  setPackEditor(state, {
    file: null,
    report: { isRefused: true, messages: [{ key: "file.notOpened", values: { file } }, why] },
  });

/**
 * @param {State} state
 * @returns {State}
 */
export function playPack(state) {
  const pack = ownPack(state);
  const { puzzle, number } = levelToResume(state.saved, pack);
  return { ...setView(replacePuzzle(state, puzzle), "play"), pack, levelNumber: number, replay: null };
}

/**
 * Set its puzzles in Write, which is on show.
 * @param {State} state
 * @returns {State}
 */
export const assignPack = (state) => ({
  ...newEntry(state),
  assignment: { ...state.assignment, pack: ownPack(state), puzzle: null },
  dialog: null,
});

/**
 * @param {State} state
 * @param {Level} level
 */
export const openInSolve = (state, { puzzle }) => setView(replacePuzzle(state, puzzle), "solve");
