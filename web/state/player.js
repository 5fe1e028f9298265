// The position on the timeline, and playing through it.
import { OPENING } from "../model/constants.js";
import { readSnapshot, snapshotOf } from "../model/link.js";
import { isSamePuzzle } from "../model/puzzles.js";
import { boardsAlong, DEFAULT_CUBE, stepWithin } from "../model/rules.js";
import { continueEntry, keepForUndo } from "./history.js";

export const SPEEDS = [0.5, 1, 2, 4];

/**
 * The moves that Solve has to show, or null for a draft and while they must come from Python.
 * @param {State} state
 */
export const shownMoves = ({ draft, path, solution, puzzle }) =>
  draft ? null : (path ?? solution ?? (isSamePuzzle(puzzle, OPENING.puzzle) ? OPENING.moves : null));

/**
 * What the board shows: a game in Play, and elsewhere a solution, once that has been asked for.
 * @param {State} state
 * @returns {Timeline}
 */
export function timeline(state) {
  const { view, draft } = state;
  if (view === "solve" && draft) return { moves: "", boards: [draft.tray], step: 0, board: draft.tray };
  const line =
    view === "play"
      ? (state.replay ?? state.game)
      : { moves: (state.showsAnswer && shownMoves(state)) || "", step: state.step };
  const boards = boardsAlong(state.puzzle, line.moves);
  const step = Math.min(line.step, line.moves.length);
  return { moves: line.moves, boards, step, board: boards[step] };
}

/**
 * @param {State} state
 * @param {string} solution
 * @returns {State}
 */
export function receiveSolution(state, solution) {
  const { step, alerts } = stepWithin(state.step, state.path ?? solution);
  return { ...state, solution, step, alerts: [...state.alerts, ...alerts] };
}

/**
 * Solve keeps its moves out of sight until this.
 * @param {State} state
 * @returns {State}
 */
const showAnswer = (state) => (state.draft ? state : { ...state, showsAnswer: true, isWelcome: false });

/**
 * For what Solve has just been given. A place in a solution shows that it was asked for.
 * @param {State} state
 * @returns {State}
 */
export function showAnswerIfMeant(state) {
  const { view, path, step, embed, puzzle } = state;
  const isMeant = path || step || embed || (puzzle.poses && !state.pack);
  return view === "solve" && isMeant ? { ...showAnswer(state), isPlaceStepped: step > 0 } : state;
}

/**
 * With one's own cubes the answer is a guide, which Back closes.
 * @param {State} state
 */
const openAnswer = (state) =>
  showAnswer(
    !state.draft && (state.puzzle.poses || state.puzzle.cube) ? continueEntry(state, "guide") : state,
  );

/**
 * @param {State} state
 * @param {number} step
 * @returns {State}
 */
function goTo(state, step) {
  const moves = shownMoves(state);
  if (moves === null) return state;
  return { ...openAnswer(state), step: Math.max(0, Math.min(step, moves.length)), playing: false };
}

/**
 * A place that was reached one roll at a time is work, so Undo can return to it after a jump.
 * @param {State} state
 * @returns {State}
 */
const leavePlace = (state) =>
  state.isPlaceStepped && state.step
    ? { ...keepForUndo(state, snapshotOf(state)), isPlaceStepped: false }
    : state;

/**
 * @param {State} state
 * @param {number} step
 */
export const seek = (state, step) => goTo(leavePlace(state), step);

/**
 * If this is the tray that the player entered, its place is kept with it.
 * @param {State} state
 * @param {number} steps
 * @returns {State}
 */
export function stepBy(state, steps) {
  const next = { ...goTo(state, state.step + steps), isPlaceStepped: true };
  const { saved, puzzle, draft } = next;
  const { cube = DEFAULT_CUBE } = puzzle;
  const kept = cube in saved.trays ? readSnapshot(saved.trays[cube]) : null;
  if (draft || !kept || kept.draft || !isSamePuzzle(kept.puzzle, puzzle)) return next;
  return { ...next, saved: { ...saved, trays: { ...saved.trays, [cube]: snapshotOf(next) } } };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function togglePlaying(state) {
  if (state.draft) return state;
  const startsOver = !state.playing && state.step === shownMoves(state)?.length;
  const shown = openAnswer(seek(state, startsOver ? 0 : state.step));
  return { ...shown, playing: !state.playing };
}

/**
 * Until Python answers, a link's own moves are the best that there is to play.
 * @param {State} state
 * @returns {State}
 */
export const playSolution = (state) => ({
  ...openAnswer(leavePlace(state)),
  path: state.solution === null ? state.path : null,
  step: 0,
  playing: !state.draft,
});

/** @param {State} state */
export const canPlayOn = (state) => state.playing && (state.view === "play" || shownMoves(state) !== null);

/**
 * The board has come to rest while playing.
 * @param {State} state
 * @returns {State}
 */
export function playOn(state) {
  const { moves, step } = timeline(state);
  return step < moves.length ? { ...state, step: step + 1 } : { ...state, playing: false };
}

/**
 * @param {State} state
 * @param {number} notches
 * @returns {State}
 */
export const changeSpeed = (state, notches) => ({
  ...state,
  speed: SPEEDS[SPEEDS.indexOf(state.speed) + notches] ?? state.speed,
});
