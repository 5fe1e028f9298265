// The second half of a double tap was not aimed at what its first half has opened.
import { getState } from "../state/store.js";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

/** @param {State} state whose toy has three screens: its guide, its tray and its target */
const screenOf = ({ view, toy }) => view + (typeof toy.mode === "number" ? "tray" : toy.mode);

export function ignoreTapsOnNewViews() {
  let first = { screen: "", timeStamp: 0, x: 0, y: 0 };
  /** @param {MouseEvent} event */
  function onClick(event) {
    const [screen, { timeStamp, x, y }] = [screenOf(getState()), event];
    const isSecond =
      timeStamp - first.timeStamp < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
    if (event.detail > 0 && isSecond && screen !== first.screen) {
      event.preventDefault();
      event.stopPropagation();
    } else first = { screen, timeStamp, x, y };
  }
  addEventListener("click", onClick, { capture: true });
}
