// Steps a recorded search on while it plays.
import { dispatch, getState, subscribe } from "../state/store.js";
import { isWatching, playOn, recordingOf, setSettings } from "../state/watch.js";

const STEP_MS = 1200;
const SHORTEST_WAIT_MS = 75; // a higher speed takes several steps at a time

export function followPlaying() {
  /** @type {number | undefined} */
  let timer;
  const tick = (/** @type {number} */ steps) => {
    timer = undefined;
    if (isWatching(getState())) dispatch(playOn, steps);
    else dispatch(setSettings, { playing: false });
  };
  subscribe((state) => {
    const { speed } = state.watch;
    if (state.searches.watch.playing && recordingOf(state)) {
      const steps = Math.ceil((speed * SHORTEST_WAIT_MS) / STEP_MS);
      timer ??= setTimeout(tick, (steps * STEP_MS) / speed, steps);
    } else {
      clearTimeout(timer);
      timer = undefined;
    }
  });
}
