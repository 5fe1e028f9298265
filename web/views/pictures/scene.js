// Draws a scene that Python has described.
import { t } from "../../i18n/index.js";
import { ask } from "../../python/client.js";

// Two shapes that share an edge would let the background through, so each is drawn this much wider.
const OVERLAP = 0.35;

/**
 * @param {string} op
 * @param {{puzzle: Puzzle, moves?: string}} args
 * @param {PictureWork} work
 * @returns {Promise<Film>}
 */
export function sceneFilm(op, args, { signal, progressed }) {
  const words = { target: t("board.target"), rolls: t("board.rolls") };
  return new Promise((resolve, failed) => {
    const cancel = ask({
      op,
      args: { ...args, words },
      done: (scene) => resolve(filmOf(scene, (args.moves ?? "").length + 1)),
      progressed: ({ part }) => progressed(part),
      failed,
    });
    signal.addEventListener("abort", cancel);
  });
}

/**
 * @param {DescribedScene} scene
 * @param {number} boards that the moves pass through
 * @returns {Film}
 */
function filmOf({ width, height, scale, desk, figures, frames }, boards) {
  /** @type {HTMLCanvasElement[]} */
  const drawn = [];
  return {
    width: width * scale,
    height: height * scale,
    milliseconds: frames.map(({ milliseconds }) => milliseconds),
    note:
      frames.length < boards
        ? { key: "pictures.someBoards", values: { frames: frames.length, boards } }
        : undefined,
    paint(context, frame) {
      context.fillStyle = desk;
      context.fillRect(0, 0, width * scale, height * scale);
      for (const place of frames[frame].figures) {
        const [left, top] = figures[place].box;
        drawn[place] ??= drawFigure(figures[place], scale);
        context.drawImage(drawn[place], left * scale, top * scale);
      }
    },
  };
}

/**
 * @param {DescribedScene["figures"][0]} figure
 * @param {number} scale
 */
function drawFigure({ box: [left, top, width, height], paths, labels }, scale) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * scale, height: height * scale });
  const context = contextOf(canvas);
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  Object.assign(context, { lineWidth: OVERLAP, lineJoin: "bevel", textAlign: "center" });
  for (const [colour, outline] of paths) {
    const path = new Path2D(outline);
    Object.assign(context, { fillStyle: colour, strokeStyle: colour });
    context.fill(path);
    context.stroke(path);
  }
  const { fontFamily } = getComputedStyle(document.body);
  for (const { colour, text, x, y, size } of labels) {
    Object.assign(context, { fillStyle: colour, font: `600 ${size}px ${fontFamily}` });
    context.fillText(text, x, y, width);
  }
  return canvas;
}

/**
 * Its pixels stay in main memory, where reading them is quick.
 * @param {HTMLCanvasElement} canvas
 */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
