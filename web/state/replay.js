// Moves that this browser did not make. They can be watched, and never touch the player's game or results.
import { dailyChoice } from "./daily.js";
import { newEntry } from "./history.js";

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
  return { ...state, playing: false, replay };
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
