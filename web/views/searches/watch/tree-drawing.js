// A search's tree at one moment, as SVG. Whatever is alike shares one path, so that a step is quick.
import { formatNumber, t } from "../../../i18n/index.js";
import { isOwn, pathUp } from "../../../model/recording.js";
import { layoutOf } from "../../../model/tree-layout.js";
import { h } from "../../../ui/dom.js";
import { round, smallBoard, square } from "./small-board.js";

const TOTAL_IN_COLUMN = 0.64; // the rest is for the roll's letter

/**
 * @param {WatchedRun} run
 * @param {Geometry} geometry
 * @param {number} from only what lies between these two pixels is drawn
 * @param {number} to
 */
export function treePicture(run, geometry, from, to) {
  const { nodes } = run.recording;
  const { statuses, current, solution, step, expanded } = run.moment;
  const { width, height, column, hasBoards, em, centreOf, sizeOf } = geometry;
  const edge = (/** @type {number} */ node) => edgeBetween(geometry, nodes[node].parent ?? node, node);

  /** @type {Record<string, string>} by class */
  const edges = { earlier: "", seen: "", plain: "" };
  /** @type {Record<string, string>} by status */
  const dots = {};
  const boards = [];
  const labels = [];
  for (const [node, status] of statuses) {
    const { x, y } = centreOf(node);
    const parentX = centreOf(nodes[node].parent ?? node).x;
    if (Math.max(x, parentX) < from - column || Math.min(x, parentX) > to + column) continue;
    edges[status in edges ? status : "plain"] += edge(node);
    if (x < from - column || x > to + column) continue;
    if (hasBoards) boards.push(smallBoard(run, geometry, node));
    else dots[status] = (dots[status] ?? "") + dot(status, x, y, Math.max(3, sizeOf(node)));
    if (hasBoards && nodes[node].move && status !== "earlier")
      labels.push(rollLabel(nodes[node], geometry, node));
  }
  const isOver = step.kind === "returned";
  const meeting =
    solution?.twin === undefined ? "" : edgeBetween(geometry, solution.node ?? 0, solution.twin);
  const ring = (/** @type {number | null | undefined} */ node, /** @type {string} */ name) => {
    if (typeof node !== "number") return null;
    const size = Math.max(sizeOf(node) * 1.22, 0.7 * em);
    const { x, y } = centreOf(node);
    return h(`rect.ring.${name}`, {
      x: x - size / 2,
      y: y - size / 2,
      width: size,
      height: size,
      rx: size / 7,
    });
  };

  return h(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": t("watch.treeOf", { boards: statuses.size, expanded }),
    },
    h("rect.paper", { width, height }),
    h(
      "g",
      {},
      Object.entries(edges).map(([name, d]) => h(`path.edge.${name}`, { d })),
    ),
    h("path.edge.best", {
      d: [solution?.node, solution?.twin].flatMap((node) => pathUp(nodes, node).map(edge)).join(""),
    }),
    h("path.edge.best.meeting", { d: meeting }),
    h("path.edge.current", {
      d: isOver || current === solution?.node ? "" : pathUp(nodes, current).map(edge).join(""),
    }),
    h(
      "g",
      {},
      Object.entries(dots).map(([status, d]) => h(`path.dot.${status}`, { d })),
    ),
    h("g", {}, boards),
    ring(step.kind === "seen" || step.kind === "again" ? step.twin : null, "twin"),
    ring(isOver ? step.node : current, "current"),
    ring(run.chosen, "chosen"),
    h("g.roll-letters", { "paint-order": "stroke" }, labels),
    h("g", {}, hasBoards && totals(run, geometry, from, to)),
    scale(run, geometry, from),
    ceilingRule(run, geometry, from, to),
    rootNames(run, geometry),
  );
}

/**
 * A board too small to draw. Its shape tells the frontier and the cuts apart without their colours.
 * @param {string} status
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function dot(status, x, y, size) {
  const half = round(0.7 * size);
  const tip = `M${round(x)} ${round(y - half)}`;
  if (status === "frontier") return `${tip}l${half} ${half} ${-half} ${half} ${-half} ${-half}z`;
  return status === "cut" ? `${tip}l${half} ${2 * half}h${-2 * half}z` : square(x, y, size);
}

/**
 * @param {Geometry} geometry
 * @param {number} one
 * @param {number} other
 */
function edgeBetween({ centreOf }, one, other) {
  const [a, b] = [centreOf(one), centreOf(other)];
  return `M${round(a.x)} ${round(a.y)}L${round(b.x)} ${round(b.y)}`;
}

/**
 * The letter of the roll that gave a board, on the side of its parent.
 * @param {TreeNode} treeNode
 * @param {Geometry} geometry
 * @param {number} node
 */
function rollLabel({ move, backward }, { centreOf, sizeOf, column, em }, node) {
  const { x, y } = centreOf(node);
  const size = Math.min(1.2 * em, Math.max(0.7 * em, column / 3.6));
  const clear = 0.57 * sizeOf(node); // of the board's frame
  const baseline = backward ? y + clear + 0.8 * size : y - clear - 0.08 * size;
  return h("text", { x: round(x - 0.36 * sizeOf(node)), y: round(baseline), "font-size": round(size) }, move);
}

/**
 * Depth plus estimate, at the corner of each board that has one, and within that board's column.
 * @param {WatchedRun} run
 * @param {Geometry} geometry
 * @param {number} from
 * @param {number} to
 */
const totals = ({ recording, moment }, { centreOf, sizeOf, column, em }, from, to) =>
  [...moment.estimates].flatMap(([node, estimate]) => {
    const { x, y } = centreOf(node);
    const status = moment.statuses.get(node);
    if (x < from - em || x > to + em || status === "earlier") return [];
    const total = formatNumber(Math.round((recording.nodes[node].depth + estimate) * 10) / 10);
    const width = (0.65 + 0.55 * total.length) * em;
    const scale = Math.min(1.3, (TOTAL_IN_COLUMN * column) / Math.max(width, 1.5 * em));
    const [right, top] = [x + 0.48 * column, y - sizeOf(node) / 2];
    return h(
      `g.total.${status}`,
      { transform: `translate(${round(right)} ${round(top)}) scale(${scale.toFixed(2)})` },
      h("rect", { x: -width, y: -0.8 * em, width, height: 1.2 * em, rx: 0.6 * em }),
      h("text", { x: -width / 2, y: 0.13 * em }, total),
    );
  });

/**
 * The depths down the side.
 * @param {WatchedRun} run
 * @param {Geometry} geometry
 * @param {number} from
 */
function scale({ recording }, { rowAt, em, height }, from) {
  const every = Math.ceil((1.1 * em) / (rowAt(1) - rowAt(0)));
  return h(
    "g.scale",
    {},
    h("rect.paper", { x: from, width: 1.5 * em, height }),
    layoutOf(recording).depths.map(
      (depth, row) =>
        depth % every === 0 && h("text.depth", { x: from + 0.7 * em, y: rowAt(row) + 0.35 * em }, depth),
    ),
  );
}

/**
 * The ceiling bounds the totals, so no row stands for it. It is written in the corner away from the root.
 * @param {WatchedRun} run
 * @param {Geometry} geometry
 * @param {number} from
 * @param {number} to
 */
function ceilingRule({ recording, moment }, { centreOf, em }, from, to) {
  const { ceiling } = moment.step;
  if (ceiling === undefined) return null;
  const isLeft = centreOf(0).x >= (from + to) / 2;
  return h(
    "text.ceiling",
    { x: isLeft ? from + 1.6 * em : to - 0.4 * em, y: 1.2 * em, "text-anchor": isLeft ? "start" : "end" },
    t(isOwn(recording) ? "watch.ceilingOf" : "watch.totalWithin", { ceiling }),
  );
}

const ROOM_FOR_A_NAME = 11;

/**
 * With two trees, which is which.
 * @param {WatchedRun} run
 * @param {Geometry} geometry
 */
function rootNames({ recording, moment }, { centreOf, sizeOf, em }) {
  const { node, count = 0 } = recording.steps.find(({ kind }) => kind === "goals") ?? {};
  /** @type {(root: number, name: string, side: number, lift: number) => Child} */
  const label = (root, name, side, lift) =>
    h(
      "text.root",
      {
        x: centreOf(root).x + side * (sizeOf(root) / 2 + 0.5 * em),
        y: centreOf(root).y + lift * em,
        class: side < 0 && "before",
      },
      name,
    );
  if (node === undefined || !moment.statuses.has(node)) return null;
  // The goal at which the two sides meet is drawn to the right of the first.
  const side = centreOf(node).x > ROOM_FOR_A_NAME * em ? -1 : 1;
  return h("g", {}, label(0, t("watch.start"), 1, -0.4), label(node, t("watch.goals", { count }), side, 1.1));
}
