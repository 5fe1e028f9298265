// One board of the tree, from above.
import { signOf } from "../../../model/puzzles.js";
import { CELLS, GAP, topsOf } from "../../../model/rules.js";
import { h, keptDrawings } from "../../../ui/dom.js";

const LEAST_WITH_SIGNS = 1.85; // ems

/** @param {number} pixels */
export const round = (pixels) => Math.round(pixels * 10) / 10;

/** @type {(x: number, y: number, size: number) => string} */
export const square = (x, y, size) =>
  `M${round(x - size / 2)} ${round(y - size / 2)}h${round(size)}v${round(size)}h${-round(size)}z`;

const kept = keptDrawings(); // A step changes only a board or two.

/**
 * @param {WatchedRun} run
 * @param {Geometry} geometry
 * @param {number} node
 */
export function smallBoard({ recording, moment }, { centreOf, sizeOf, em }, node) {
  const [tops, status] = [topsOf(recording.nodes[node].board), moment.statuses.get(node)];
  const place = { ...centreOf(node), size: sizeOf(node), hasSigns: sizeOf(node) >= LEAST_WITH_SIGNS * em };
  return kept(node, [tops, status, ...Object.values(place)], () => flatBoard(tops, place, status, node));
}

/**
 * Drawn with cells 10 units apart.
 * @param {string} tops
 * @param {{x: number, y: number, size: number, hasSigns: boolean}} place
 * @param {string | undefined} status
 * @param {number} [node]
 */
export function flatBoard(tops, { x, y, size, hasSigns }, status, node) {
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
    { "data-node": node, transform: `translate(${round(x)} ${round(y)}) scale(${(size / 32).toFixed(3)})` },
    h("rect.base", { x: -16, y: -16, width: 32, height: 32, rx: 3 }),
    ...colours,
    h("rect.cover", { x: -16, y: -16, width: 32, height: 32, rx: 3 }),
  );
}
