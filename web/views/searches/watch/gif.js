// A search growing, as the frames of a GIF.
import { momentAt } from "../../../model/recording.js";
import { layoutOf } from "../../../model/tree-layout.js";
import { render } from "../../../ui/dom.js";
import { savedTree } from "./saved-tree.js";
import { geometryOf } from "./tree.js";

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
  const treeAt = (/** @type {number} */ frame) => {
    const step = Math.round((frame * (steps - 1)) / Math.max(1, frames - 1));
    return savedTree(method, { recording, moment: momentAt(recording, step), chosen: null }, geometry);
  };
  const { first, last, between, longestStep } = MILLISECONDS;
  const milliseconds = Array(frames).fill(Math.min(longestStep, between / frames));
  const holder = Object.assign(document.createElement("div"), { className: "tree", hidden: true });
  holder.style.fontSize = `${EM}px`;
  return {
    width: geometry.width,
    height: treeAt(0).props.height,
    milliseconds: milliseconds.with(0, first).with(-1, last),
    note: frames < steps ? { key: "watch.someSteps", values: { frames } } : undefined,
    paint(context, frame) {
      render(holder, [treeAt(frame)]);
      document.body.append(holder); // for its styles
      paintSvg(context, /** @type {SVGElement} */ (holder.firstChild));
      holder.remove();
    },
  };
}

// Paints the tree's SVG on a canvas. The page's security policy allows no image made from a text.

/**
 * It knows the elements and the styles that the tree uses.
 * @param {CanvasRenderingContext2D} context
 * @param {Element} element in the document
 */
function paintSvg(context, element) {
  const matrix = /** @type {SVGGraphicsElement} */ (element).transform.baseVal.consolidate()?.matrix;
  context.save();
  if (matrix) context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  if (element.tagName === "text") paintText(context, element);
  else if (element.tagName === "path" || element.tagName === "rect") paintShape(context, element);
  else for (const child of element.children) paintSvg(context, child);
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Element} element
 */
function paintShape(context, element) {
  const path = new Path2D(element.getAttribute("d") ?? "");
  const [x, y, width, height, rx] = ["x", "y", "width", "height", "rx"].map((name) =>
    Number(element.getAttribute(name)),
  );
  if (element.tagName === "rect") path.roundRect(x, y, width, height, rx);
  const style = getComputedStyle(element);
  if (useFill(context, style)) context.fill(path);
  if (useStroke(context, style)) context.stroke(path);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Element} element with one place for its text, or one for each letter
 */
function paintText(context, element) {
  const style = getComputedStyle(element);
  const [xs, ys] = ["x", "y"].map((name) => (element.getAttribute(name) ?? "0").split(" ").map(Number));
  context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  Object.assign(context, { textAlign: style.textAnchor.replace("middle", "center") });
  const pieces = xs.length > 1 ? [...element.textContent] : [element.textContent];
  for (const [at, piece] of pieces.entries()) {
    if (useStroke(context, style)) context.strokeText(piece, xs[at], ys[at]);
    if (useFill(context, style)) context.fillText(piece, xs[at], ys[at]);
  }
}

/** @type {(context: CanvasRenderingContext2D, style: CSSStyleDeclaration) => boolean} */
function useFill(context, { fill, fillOpacity }) {
  Object.assign(context, { fillStyle: fill, globalAlpha: Number(fillOpacity) });
  return fill !== "none";
}

/** @type {(context: CanvasRenderingContext2D, style: CSSStyleDeclaration) => boolean} */
function useStroke(context, style) {
  if (style.stroke === "none") return false;
  Object.assign(context, {
    strokeStyle: style.stroke,
    globalAlpha: Number(style.strokeOpacity),
    lineWidth: Number.parseFloat(style.strokeWidth),
    lineCap: style.strokeLinecap,
    lineJoin: style.strokeLinejoin,
  });
  context.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
  return true;
}
