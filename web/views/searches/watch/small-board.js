// One board of the tree, from above.
import { signOf } from "../../../model/puzzles.js";
import { CELLS, GAP, topsOf } from "../../../model/rules.js";
import { h } from "../../../ui/dom.js";

const LEAST_WITH_SIGNS = 1.85; // ems

/** @param {number} pixels */
export const round = (pixels) => Math.round(pixels * 10) / 10;

/** @type {(x: number, y: number, size: number) => string} */
export const square = (x, y, size) =>
  `M${round(x - size / 2)} ${round(y - size / 2)}h${round(size)}v${round(size)}h${-round(size)}z`;

/** @type {WeakMap<TreeNode, {look: string, drawing: import("../../../ui/dom.js").VirtualElement}>} */
const drawings = new WeakMap();

/**
 * A step changes a board or two. The others keep their drawings, which rendering then skips.
 * @param {WatchedRun} run
 * @param {Geometry} geometry
 * @param {number} node
 */
export function smallBoard(run, geometry, node) {
  const { x, y } = geometry.centreOf(node);
  const look = [x, y, geometry.column, geometry.em, run.moment.statuses.get(node)].join();
  let kept = drawings.get(run.recording.nodes[node]);
  if (kept?.look !== look) kept = { look, drawing: drawBoard(run, geometry, node) };
  drawings.set(run.recording.nodes[node], kept);
  return kept.drawing;
}

/**
 * @param {WatchedRun} run
 * @param {Geometry} geometry
 * @param {number} node
 */
function drawBoard({ recording, moment }, { centreOf, sizeOf, em }, node) {
  const place = { ...centreOf(node), size: sizeOf(node), hasSigns: sizeOf(node) >= LEAST_WITH_SIGNS * em };
  const drawing = flatBoard(topsOf(recording.nodes[node].board), place, moment.statuses.get(node));
  drawing.props["data-node"] = node;
  return drawing;
}

/**
 * Drawn with cells 10 units apart.
 * @param {string} tops
 * @param {{x: number, y: number, size: number, hasSigns: boolean}} place
 * @param {string | undefined} status
 */
export function flatBoard(tops, { x, y, size, hasSigns }, status) {
  const colours = [...new Set(tops)].map((colour) => {
    const cells = CELLS.filter((cell) => tops[cell] === colour);
    const [xs, ys] = [
      cells.map((cell) => 10 * (cell % 3) - 10),
      cells.map((cell) => 10 * Math.floor(cell / 3) - 10),
    ];
    const sign = hasSigns && colour !== GAP && signOf(colour);
    return [
      h("path", { "data-colour": colour, d: xs.map((left, index) => square(left, ys[index], 9.2)).join("") }),
      sign &&
        h(
          "text",
          { "data-colour": colour, x: xs.join(" "), y: ys.map((top) => top + 2.3).join(" ") },
          sign.repeat(cells.length),
        ),
    ];
  });
  return h(
    `g.node.${status}`,
    {
      transform: `translate(${round(x)} ${round(y)}) scale(${(size / 32).toFixed(3)})`,
    },
    h("rect.base", { x: -16, y: -16, width: 32, height: 32, rx: 3 }),
    ...colours,
    h("rect.cover", { x: -16, y: -16, width: 32, height: 32, rx: 3 }),
  );
}
