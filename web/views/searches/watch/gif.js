// A search growing, as the frames of a GIF. Each is the saved tree, which the browser paints.
import { momentAt } from "../../../model/recording.js";
import { layoutOf } from "../../../model/tree-layout.js";
import { savedTree } from "./saved-tree.js";
import { fitted, geometryOf } from "./tree.js";

const EM = 14;
const SPACING = { across: 70, down: 60 }; // enough for the signs on the boards, and the totals beside them
const LEAST_WIDTH = 720;
const MOST = { width: 1120, height: 700, frames: 120 };
const MILLISECONDS = { first: 1200, last: 3000, between: 18_000, longestStep: 400 };

/**
 * @param {string} method
 * @param {Recording} recording
 * @param {PictureWork} work
 * @returns {Promise<Film>}
 */
export async function searchFilm(method, recording, { signal, progressed }) {
  const layout = layoutOf(recording);
  const room = {
    em: EM,
    width: Math.round(Math.min(MOST.width, Math.max(LEAST_WIDTH, (layout.columns + 1) * SPACING.across))),
    height: Math.min(MOST.height, Math.max(5, layout.depths.length) * SPACING.down),
  };
  const geometry = geometryOf(layout, room, 0);
  const steps = recording.steps.length;
  const frames = Math.min(steps, MOST.frames);
  const pictures = /** @type {HTMLImageElement[]} */ ([]);
  for (let frame = 0; frame < frames; frame++) {
    const moment = momentAt(recording, Math.round((frame * (steps - 1)) / Math.max(1, frames - 1)));
    const tree = savedTree(method, { recording, moment, chosen: null }, geometry);
    pictures.push(await imageOf(fitted.asFile(() => tree)));
    signal.throwIfAborted();
    progressed(frame / frames);
  }
  const { first, last, between, longestStep } = MILLISECONDS;
  const milliseconds = Array(frames).fill(Math.min(longestStep, between / frames));
  return {
    width: pictures[0].width,
    height: pictures[0].height,
    milliseconds: milliseconds.with(0, first).with(-1, last),
    note: frames < steps ? { key: "watch.someSteps", values: { frames } } : undefined,
    paint: (context, frame) => context.drawImage(pictures[frame], 0, 0),
  };
}

/** @param {string} svg */
async function imageOf(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  URL.revokeObjectURL(image.src);
  return image;
}
