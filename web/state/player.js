// The position on the timeline, and playing through it. Solve, the toy and a replay each have their own.
import { CAMERA_3D } from "../model/camera.js";
import { OPENING } from "../model/constants.js";
import { isSamePuzzle } from "../model/puzzles.js";
import { boardsAlong, stepWithin } from "../model/rules.js";
import { keepToy } from "./stored-toy.js";

export const SPEEDS = [0.5, 1, 2, 4];

/**
 * The state as the board, links and pictures read it, with the toy in the puzzle's place while that is open.
 * No reducer returns this.
 * @param {State} state
 * @returns {State}
 */
export function onShow(state) {
  if (state.view !== "toy") return state;
  const { puzzle, draft, path, step, solution } = state.toy;
  return { ...state, puzzle, draft, path, step, solution, day: null, showsAnswer: true, camera: CAMERA_3D };
}

/**
 * The moves that there are to show, or null for a draft and while they must come from Python.
 * @param {State} state
 */
export function shownMoves(state) {
  if (state.view === "play") return timeline(state).moves;
  const { draft, path, solution, puzzle } = onShow(state);
  return draft ? null : (path ?? solution ?? (isSamePuzzle(puzzle, OPENING.puzzle) ? OPENING.moves : null));
}

/**
 * What the board shows: a game in Play, and elsewhere a solution, once that has been asked for.
 * @param {State} state
 * @returns {Timeline}
 */
export function timeline(state) {
  const { view, puzzle, draft, showsAnswer, step: place } = onShow(state);
  if (view !== "play" && draft) return { moves: "", boards: [draft.tray], step: 0, board: draft.tray };
  const line =
    view === "play"
      ? (state.replay ?? state.game)
      : { moves: (showsAnswer && shownMoves(state)) || "", step: place };
  const boards = boardsAlong(puzzle, line.moves);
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
 * For what Solve has just been given. A place in a solution shows that it was asked for.
 * @param {State} state
 * @returns {State}
 */
export const showAnswerIfMeant = (state) => ({
  ...state,
  showsAnswer: !state.draft && Boolean(state.path || state.step || state.embed),
});

/**
 * The one way to a place, by a button, a key, the list or playback. Solve hides its moves until this.
 * @param {State} state
 * @param {number} step
 * @param {boolean} playing
 * @returns {State}
 */
function goTo(state, step, playing) {
  // The player's own game moves only by the rules in game.js.
  if (state.view === "play")
    return state.replay ? { ...state, playing, replay: { ...state.replay, step } } : state;
  if (onShow(state).draft) return state;
  if (state.view !== "toy") return { ...state, step, playing, showsAnswer: true, isWelcome: false };
  return keepToy({ ...state, playing }, { ...state.toy, step, mode: "guide" });
}

/**
 * @param {State} state
 * @param {number} step
 */
export function seek(state, step) {
  const moves = shownMoves(state);
  return moves === null ? state : goTo(state, Math.max(0, Math.min(step, moves.length)), false);
}

/** @param {State} state whose link may have given a step before there are moves */
const placeOf = (state) => (state.view === "play" ? timeline(state) : onShow(state)).step;

/**
 * @param {State} state
 * @param {number} steps
 */
export const stepBy = (state, steps) => seek(state, placeOf(state) + steps);

/** @param {State} state */
export function togglePlaying(state) {
  const [step, { playing }] = [placeOf(state), state];
  const startsOver = !playing && step === shownMoves(state)?.length;
  return goTo(state, startsOver ? 0 : step, !playing);
}

/**
 * Until Python answers, a link's own moves are the best that there is to play.
 * @param {State} state
 */
export const playSolution = (state) =>
  goTo({ ...state, path: state.solution === null ? state.path : null }, 0, true);

/** @param {State} state */
export const canPlayOn = (state) => state.playing && shownMoves(state) !== null;

/**
 * The board has come to rest while playing.
 * @param {State} state
 * @returns {State}
 */
export function playOn(state) {
  const { moves, step } = timeline(state);
  return step < moves.length ? goTo(state, step + 1, true) : { ...state, playing: false };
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
