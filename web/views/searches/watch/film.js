// A search growing, as the frames of a GIF.
import { momentAt } from "../../../model/recording.js";
import { layoutOf } from "../../../model/tree-layout.js";
import { render } from "../../../ui/dom.js";
import { paintSvg } from "./canvas.js";
import { geometryOf } from "./geometry.js";
import { poster } from "./saved-tree.js";

const EM = 14;
const SPACING = { across: 70, down: 60 }; // enough for the signs on the boards, and the totals beside them
const LEAST_WIDTH = 720;
const MOST = { width: 1120, height: 700, frames: 120 };
const MILLISECONDS = { first: 1200, last: 3000, between: 18_000, longestStep: 400 };

/**
 * @param {string} method
 * @param {Recording} recording
 * @returns {Film}
 */
export function searchFilm(method, recording) {
  const layout = layoutOf(recording);
  const room = {
    em: EM,
    width: Math.round(Math.min(MOST.width, Math.max(LEAST_WIDTH, (layout.columns + 1) * SPACING.across))),
    height: Math.min(MOST.height, Math.max(5, layout.depths.length) * SPACING.down),
  };
  const geometry = geometryOf(layout, room, 0);
  const steps = recording.steps.length;
  const frames = Math.min(steps, MOST.frames);
  const posterAt = (/** @type {number} */ frame) => {
    const step = Math.round((frame * (steps - 1)) / Math.max(1, frames - 1));
    return poster(method, { recording, moment: momentAt(recording, step), chosen: null }, geometry);
  };
  const { first, last, between, longestStep } = MILLISECONDS;
  const milliseconds = Array(frames).fill(Math.min(longestStep, between / frames));
  const holder = Object.assign(document.createElement("div"), { className: "tree", hidden: true });
  holder.style.fontSize = `${EM}px`;
  return {
    width: geometry.width,
    height: posterAt(0).props.height,
    milliseconds: milliseconds.with(0, first).with(-1, last),
    note: frames < steps ? { key: "watch.someSteps", values: { frames, steps } } : undefined,
    paint(context, frame) {
      render(holder, [posterAt(frame)]);
      document.body.append(holder); // for its styles
      paintSvg(context, /** @type {SVGElement} */ (holder.firstChild));
      holder.remove();
    },
  };
}
