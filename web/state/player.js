// The position on the timeline, and how the board is looked at.

export const SPEEDS = [0.5, 1, 2, 4];
/** @type {Camera} */
export const CAMERA_3D = { turn: -22, tilt: 46 };
/** @type {Camera} */
const CAMERA_TOP = { turn: 0, tilt: 0 };
const MOST_TILT = 68;

/**
 * What the board shows: the game in Play, and a solution anywhere else.
 * @param {State} state
 * @returns {Timeline}
 */
export function timeline(state) {
  if (state.view === "play") return state.game;
  const { moves, frames } = state.path ?? state.solution ?? { moves: "", frames: null };
  return { moves, frames, step: state.step };
}

/**
 * Check the step and the moves that a link asked for against what Python made of them.
 * @param {Replay} replay
 * @param {number} step
 * @returns {{step: number, alerts: Message[]}}
 */
export function reconcile({ moves, problem }, step) {
  const last = moves.length;
  if (problem) return { step: Math.min(step, last), alerts: [{ key: "error.move", values: problem.values }] };
  if (step > last) return { step: last, alerts: [{ key: "link.step", values: { step, last } }] };
  return { step, alerts: [] };
}

/**
 * @param {State} state
 * @param {"solution" | "path"} which
 * @param {Replay} replay
 * @returns {State}
 */
export function receivePath(state, which, replay) {
  if (which === "solution" && state.path) return { ...state, solution: replay };
  const { step, alerts } = reconcile(replay, state.step);
  return { ...state, [which]: replay, step, alerts: [...state.alerts, ...alerts] };
}

/**
 * @param {State} state
 * @param {number} step
 * @returns {State}
 */
export function seek(state, step) {
  const { frames, moves } = timeline(state);
  return frames ? { ...state, step: Math.max(0, Math.min(step, moves.length)), playing: false } : state;
}

/**
 * @param {State} state
 * @param {number} steps
 */
export const stepBy = (state, steps) => seek(state, state.step + steps);

/**
 * @param {State} state
 * @returns {State}
 */
export function togglePlaying(state) {
  const { frames, moves, step } = timeline(state);
  const startOver = !state.playing && frames && step === moves.length;
  return { ...state, playing: !state.playing, step: startOver ? 0 : step };
}

/**
 * @param {State} state
 * @returns {State}
 */
export const playSolution = (state) => ({ ...state, path: null, step: 0, playing: true });

/**
 * The board has come to rest while playing.
 * @param {State} state
 * @returns {State}
 */
export function playOn(state) {
  const { moves, step } = timeline(state);
  if (step >= moves.length) return { ...state, playing: false };
  return state.view === "play"
    ? { ...state, game: { ...state.game, step: step + 1 } }
    : { ...state, step: step + 1 };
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

/**
 * @param {State} state
 * @param {number} turn
 * @param {number} tilt
 * @returns {State}
 */
export const moveCamera = (state, turn, tilt = 0) => ({
  ...state,
  camera: {
    turn: state.camera.turn + turn,
    tilt: Math.max(0, Math.min(state.camera.tilt + tilt, MOST_TILT)),
  },
});

/**
 * @param {State} state
 * @returns {State}
 */
export const toggleTopView = (state) => ({ ...state, camera: state.camera.tilt ? CAMERA_TOP : CAMERA_3D });

const CLOCKWISE = /** @type {const} */ (["R", "D", "L", "U"]);

/**
 * The move that looks most like a direction on the screen, however the board is turned.
 * @param {Camera} camera
 * @param {number} right
 * @param {number} down
 */
export function moveToward({ turn, tilt }, right, down) {
  const onBoard = (Math.atan2(down / Math.cos((tilt * Math.PI) / 180), right) * 180) / Math.PI;
  return CLOCKWISE[Math.round((onBoard - turn) / 90) & 3];
}

/**
 * The direction on the screen that makes a move: the inverse of `moveToward`.
 * @param {Camera} camera
 * @param {string} move
 */
export function seenAs(camera, move) {
  const quarters = CLOCKWISE.indexOf(moveToward(camera, 1, 0));
  return CLOCKWISE[(CLOCKWISE.indexOf(/** @type {"R"} */ (move)) - quarters) & 3];
}
