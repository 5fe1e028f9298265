// A passing message. A phone has controls along every edge, so it takes the first place that is free.
import { say } from "../i18n/index.js";
import { h } from "../ui/dom.js";

const KEPT_CLEAR = "a, button, input, select, summary, textarea, .code-box, .sheet, .alert, .transport";
const [MARGIN, STEP] = [2, 8]; // in pixels

/** @param {State} state */
export const toast = ({ toast: message }) =>
  h("div.toast", { role: "status" }, message && h("p", { drawn: place }, say(message)));

/**
 * It looks from the top right, where Share is. If no place is free, it covers as little as it can.
 * @param {HTMLElement} element
 */
function place(element) {
  const { offsetWidth: width, offsetHeight: height } = element;
  const controls = [...document.querySelectorAll(KEPT_CLEAR)]
    .map((control) => control.getBoundingClientRect())
    .filter(({ top, bottom }) => bottom > 0 && top < innerHeight);
  const rightmost = document.body.clientWidth - width;
  let best = { x: 0, y: 0, covered: Infinity };
  for (let y = MARGIN; y + height <= innerHeight && best.covered; y += STEP)
    for (let x = rightmost - STEP; x >= 0 && best.covered; x -= STEP) {
      const box = new DOMRect(x, y, width + 1, height + 1); // since its size was rounded
      const covered = controls.reduce((sum, control) => sum + sharedArea(box, control), 0);
      if (covered < best.covered) best = { x, y, covered };
    }
  // It is measured from the right, so that it stays on the page when a phone is turned upright.
  element.style.translate = `${best.x - rightmost}px ${scrollY + best.y}px`;
}

/** @type {(one: DOMRect, other: DOMRect) => number} */
const sharedArea = (one, other) =>
  Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left)) *
  Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top));
