// The second half of a double tap was not aimed at what its first half has put in that place.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
const CONTROLS = "a, button, label, summary, .scene";

export function ignoreTapsOnNewControls() {
  /** @type {{control?: Element, timeStamp: number, x: number, y: number}} */
  let first = { timeStamp: 0, x: 0, y: 0 };
  let isIgnored = false;
  let isByMouse = false;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    const { target, timeStamp, x, y } = event;
    const isSecond =
      timeStamp - first.timeStamp < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
    isIgnored = isSecond && first.control?.contains(document.elementFromPoint(first.x, first.y)) === false;
    isByMouse = event.pointerType === "mouse";
    if (isIgnored && !isByMouse) event.stopPropagation();
    else first = { control: /** @type {Element} */ (target).closest(CONTROLS) ?? undefined, timeStamp, x, y };
  }

  /** @param {MouseEvent} event whose `detail` is 0 for a key, and for a mouse the system's own count of clicks */
  function onClick(event) {
    if (!isIgnored || event.detail < (isByMouse ? 2 : 1)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
