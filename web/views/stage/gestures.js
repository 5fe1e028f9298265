// Pointer input on the 3D board. A tap or a swipe on the cubes rolls one, and a drag beside them turns the view.
import { moveToward } from "../../model/camera.js";
import { moveOfCube } from "../../model/rules.js";
import { moveCamera } from "../../state/camera.js";
import { timeline } from "../../state/player.js";
import { dispatch, getState } from "../../state/store.js";

const SWIPE_PX = 18;
const DEGREES_A_PX = 0.45;

/**
 * @param {MouseEvent} event
 * @param {(cell: number) => void} choose
 */
export function onBoardClick({ target }, choose) {
  const tapped = /** @type {HTMLElement} */ (target).closest("[data-cell]");
  if (tapped instanceof HTMLElement) choose(Number(tapped.dataset.cell));
}

/**
 * @param {PointerEvent} down
 * @param {Roll | null} roll null where nothing can be rolled
 * @param {(state: State, cell: number | null) => State} [tap] what a tap does there, on a cube or beside them
 */
export function onBoardPointerDown(down, roll, tap) {
  if (down.button !== 0 || !down.isPrimary) return;
  const scene = /** @type {HTMLElement} */ (down.currentTarget);
  const cube = /** @type {HTMLElement | null} */ (/** @type {Element} */ (down.target).closest(".cube"));
  const cell = cube && Number(cube.dataset.cell);
  const isTouch = down.pointerType === "touch";
  // Beside the cubes, a drag turns the view or scrolls the page.
  const rolls = /** @type {Element} */ (down.target).closest(".cube, .floor") && roll;
  let last = down;

  const end = () => {
    scene.onpointermove = scene.onpointerup = scene.onpointercancel = null;
    scene.classList.remove("dragging");
  };
  scene.setPointerCapture(down.pointerId);
  scene.onpointercancel = end;
  scene.onpointerup = (up) => {
    end();
    if (Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) > SWIPE_PX) return;
    if (tap) dispatch(tap, cell);
    else if (rolls && cell !== null) dispatch(rolls, moveOfCube(timeline(getState()).board, cell));
  };
  scene.onpointermove = (move) => {
    if (move.pointerId !== down.pointerId) return;
    const [right, downward] = [move.clientX - last.clientX, move.clientY - last.clientY];
    if (!rolls) {
      last = move;
      scene.classList.add("dragging");
      dispatch(moveCamera, -right * DEGREES_A_PX, isTouch ? 0 : -downward * DEGREES_A_PX);
    } else if (Math.hypot(right, downward) > SWIPE_PX) {
      end();
      dispatch(rolls, moveToward(getState().camera, right, downward));
    }
  };
}
