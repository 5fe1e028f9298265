// The second half of a double tap was not aimed at the view that its first half has opened.
import { getState } from "../state/store.js";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

export function ignoreTapsOnNewViews() {
  let first = { view: getState().view, timeStamp: 0, x: 0, y: 0 };
  /** @param {MouseEvent} event */
  function onClick(event) {
    const [{ view }, { timeStamp, x, y }] = [getState(), event];
    const isSecond =
      timeStamp - first.timeStamp < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
    if (event.detail > 0 && isSecond && view !== first.view) {
      event.preventDefault();
      event.stopPropagation();
    } else first = { view, timeStamp, x, y };
  }
  addEventListener("click", onClick, { capture: true });
}
