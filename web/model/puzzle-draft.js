// A puzzle as it is being entered. It may be incomplete, so no edit has to repair it.
import { ANY, CELLS, CUBES, DEFAULT_CUBE, GAP, startBoard, startingFrom, UNKNOWN } from "./rules.js";

/**
 * @param {Puzzle} puzzle
 * @returns {PuzzleDraft}
 */
const asDraft = (puzzle) => ({
  cube: puzzle.cube ?? DEFAULT_CUBE,
  tray: startBoard(puzzle),
  target: puzzle.target,
});

/**
 * A toy's owner wants every cube back as it began, round an empty centre.
 * @param {string} cube
 * @returns {PuzzleDraft}
 */
export function blankDraft(cube) {
  const side = CUBES[cube].start[0].repeat(4);
  return { cube, tray: CELLS.map(() => UNKNOWN), target: side + GAP + side };
}

/**
 * Every target can be reached from every tray, so any will do.
 * @param {string} cube
 * @returns {Board}
 */
export function randomTray(cube) {
  const anyOf = (/** @type {any[]} */ choices) => choices[Math.floor(Math.random() * choices.length)];
  return CELLS.map(() => anyOf(Object.keys(CUBES[cube].faces))).with(anyOf(CELLS), GAP);
}

/**
 * @param {Iterable<string>} cells
 * @param {string} content
 */
const countOf = (cells, content) => [...cells].filter((each) => each === content).length;

/**
 * What keeps a draft from being a puzzle.
 * @param {PuzzleDraft} draft
 * @returns {Message[]}
 */
export function whatIsMissing({ tray, target }) {
  const [unknown, gaps] = [countOf(tray, UNKNOWN), countOf(tray, GAP)];
  return [
    gaps > 1 && { key: "draft.trayGaps", values: { count: gaps } },
    unknown > 0 && { key: "draft.unknown", values: { count: unknown } },
    !unknown && !gaps && { key: "draft.noTrayGap" },
    targetFault(target),
  ].filter((each) => each !== false);
}

/**
 * @param {string} target
 * @returns {Message | false}
 */
export function targetFault(target) {
  const count = countOf(target, GAP);
  return (
    count !== 1 && (count ? { key: "draft.targetGaps", values: { count } } : { key: "draft.noTargetGap" })
  );
}

/** @param {PuzzleDraft} draft */
export const asPuzzle = (draft) => (whatIsMissing(draft).length ? null : startingFrom(draft, draft.tray));

/**
 * An entry, at its start. Under an incomplete one, the last whole puzzle stays for the other views.
 * @param {PuzzleDraft} draft
 * @param {Puzzle} last
 * @returns {Setting}
 */
export function settingOf(draft, last) {
  const puzzle = asPuzzle(draft);
  return { puzzle: puzzle ?? last, draft: puzzle ? null : draft, path: null, step: 0 };
}

/**
 * What is entered, whether or not it is a whole puzzle.
 * @param {Pick<Setting, "draft" | "puzzle">} setting
 */
export const draftOnShow = ({ draft, puzzle }) => draft ?? asDraft(puzzle);

/**
 * Whether it takes more than the empty cell to describe its tray.
 * @param {PuzzleDraft} draft
 */
export const isScrambled = ({ cube, tray }) =>
  countOf(tray, GAP) !== 1 || countOf(tray, CUBES[cube].start) !== CELLS.length - 1;

/** @param {PuzzleDraft} draft */
export const brushesOf = ({ cube }) => [...CUBES[cube].colours, GAP, ANY];

/** @type {(draft: PuzzleDraft, cell: number, colour: string) => PuzzleDraft} */
export const painted = (draft, cell, colour) => ({
  ...draft,
  target: [...draft.target].with(cell, colour).join(""),
});

/** @param {PuzzleDraft} draft */
export const writeDraft = ({ cube, tray, target }) => [cube, tray, target].join("/");

/**
 * @param {string} text
 * @returns {PuzzleDraft | undefined}
 */
export function parseDraft(text) {
  const [cube, cells = "", target = ""] = text.split("/");
  if (!Object.hasOwn(CUBES, cube)) return undefined;
  const tray = cells.split(",");
  const { faces, colours } = CUBES[cube];
  const fills = (/** @type {string[]} */ parts, /** @type {string[]} */ allowed) =>
    parts.length === CELLS.length && parts.every((part) => allowed.includes(part));
  const isSound =
    fills(tray, [...Object.keys(faces), GAP, UNKNOWN]) && fills([...target], [...colours, ANY, GAP]);
  return isSound && !asPuzzle({ cube, tray, target }) ? { cube, tray, target } : undefined;
}
