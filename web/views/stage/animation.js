// Moves the drawn position toward the state's step. The state leads and the board follows, so no
// sequence of clicks can leave the two apart.
import { createBoard } from "../../board/board.js";
import { div } from "../../board/cube.js";
import { finishOn } from "../../state/game.js";
import { canPlayOn, onShow, playOn, timeline } from "../../state/player.js";
import { dispatch, getState } from "../../state/store.js";

/** @typedef {Pick<import("../../board/board.js").Scene, "marked" | "movable" | "route">} Marks */

const ROLL_MS = 620;
const GAME_ROLL_MS = 260;
const MOST_STEPS_BEHIND = 3; // a longer jump is cut, not tumbled through

export const viewport = div("viewport");
const drawBoard = createBoard(viewport);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Board[]} */
let drawnBoards = [];
/** @type {Marks} */
let marks = {};
let position = 0;
/** @type {number | null} The time of the last frame, while anything is moving. */
let lastTime = null;
let isFramePending = false;

/** @param {Marks} next */
export function animate(next) {
  marks = next;
  if (!drawnBoards.length) draw(onShow(getState()), 0); // in time for the first paint
  if (!isFramePending) requestAnimationFrame(onFrame);
  isFramePending = true;
}

/** @param {number} time */
function onFrame(time) {
  isFramePending = false;
  const state = onShow(getState());
  const isAtRest = draw(state, time - (lastTime ?? time));
  lastTime = isAtRest && !canPlayOn(state) ? null : time;
  if (!isAtRest) animate(marks);
  else if (canPlayOn(state)) setTimeout(playOnFrom, 0, timeline(state).step);
}

/**
 * A new step redraws the whole page, which would make a long frame longer. So it has its own task.
 * @param {number} step
 */
function playOnFrom(step) {
  const state = getState();
  if (!canPlayOn(state) || timeline(state).step !== step) return;
  dispatch(state.view === "play" && !state.replay ? finishOn : playOn);
}

/**
 * @param {State} state
 * @param {number} elapsed
 * @returns {boolean} whether the board has reached the step
 */
function draw(state, elapsed) {
  const { boards, step } = timeline(state);
  if (boards !== drawnBoards) {
    // After an undo and a different roll, only the part that both timelines share can be shown.
    const parting = boards.findIndex((each, index) => each.join() !== drawnBoards[index]?.join());
    position = parting === 0 ? step : Math.min(position, (parting < 0 ? boards.length : parting) - 1);
    drawnBoards = boards;
  }
  const isGame = state.view === "play" && !state.replay;
  const distance = Math.abs(step - position);
  const stride =
    Math.max(1, distance) * (isGame ? elapsed / GAME_ROLL_MS : (elapsed * state.speed) / ROLL_MS);
  const arrives = stride >= distance || distance > MOST_STEPS_BEHIND;
  position = arrives ? step : position + Math.sign(step - position) * stride;
  drawBoard({
    boards,
    position: reducedMotion.matches ? step : position,
    target: ((state.view !== "play" && state.draft) || state.puzzle).target,
    camera: state.camera,
    movable: marks.movable,
    route: marks.route,
    marked: arrives || reducedMotion.matches ? marks.marked : null,
  });
  return arrives;
}
