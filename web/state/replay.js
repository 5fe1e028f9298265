// Moves that this browser did not make. They can be watched, and never touch the player's game or results.
import { isOver } from "../model/game.js";
import { dailyChoice } from "./daily.js";
import { noteHelp } from "./help.js";
import { newEntry } from "./history.js";

/**
 * A replay that reaches the target is a solution, and so it is help. That is noted when the visitor watches
 * it. Its last board alone gives nothing away.
 * @param {State} state
 */
function noteSolutionSeen(state) {
  const { puzzle, replay } = state;
  return replay && isOver(puzzle, { ...replay, step: replay.moves.length }) ? noteHelp(state) : state;
}

/**
 * @param {State} state
 * @param {number} step
 * @returns {State}
 */
export function seekReplay(state, step) {
  const replay = state.replay && {
    ...state.replay,
    step: Math.max(0, Math.min(step, state.replay.moves.length)),
  };
  return { ...noteSolutionSeen(state), playing: false, replay };
}

/**
 * @param {State} state
 * @param {number} steps
 */
export const stepReplay = (state, steps) => seekReplay(state, (state.replay?.step ?? 0) + steps);

/**
 * @param {State} state
 * @returns {State}
 */
export function toggleReplay(state) {
  const startsOver = !state.playing && state.replay?.step === state.replay?.moves.length;
  return { ...(startsOver ? seekReplay(state, 0) : state), playing: !state.playing };
}

/**
 * The board has come to rest while the replay plays.
 * @param {State} state
 * @returns {State}
 */
export const replayOn = (state) => ({
  ...stepReplay(state, 1),
  playing: state.replay?.step !== state.replay?.moves.length,
});

/**
 * The player's own game, as they left it.
 * @param {State} state
 * @returns {State}
 */
export const leaveReplay = (state) => ({
  ...newEntry(state),
  replay: null,
  playing: false,
  nextPuzzle: state.day ? dailyChoice(state.day, true) : null,
});
