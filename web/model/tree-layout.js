// Where each board of a recorded search stands. Places are for the finished tree, so none moves.

/**
 * @typedef {object} Layout in columns and rows, each the room of one board
 * @property {{x: number, row: number, size: number}[]} places by node
 * @property {number} columns
 * @property {number[]} depths by row: down from the start, then up from the target
 *
 * @typedef {number[][]} Outline the left and right edge of a subtree in each of its rows
 */

const PASSED_OVER_SIZE = 0.55; // half of all rolls lead back, and would double the width

/** @type {WeakMap<Recording, Layout>} */
const layouts = new WeakMap();

/** @param {Recording} recording */
export function layoutOf(recording) {
  const layout = layouts.get(recording) ?? layOut(recording);
  layouts.set(recording, layout);
  return layout;
}

/**
 * @param {Recording} recording
 * @returns {Layout}
 */
function layOut({ nodes, steps }) {
  const sizes = nodes.map((_, node) => (node ? PASSED_OVER_SIZE : 1));
  for (const { kind, node, twin } of steps) {
    if (node !== undefined && kind !== "seen" && kind !== "again") sizes[node] = 1;
    if (twin !== undefined) sizes[twin] = 1;
  }

  const sides = [false, true].map((backward) => placeSide(nodes, sizes, backward));
  const columns = Math.max(...sides.map(({ width }) => width));
  const [forwardRows, backwardRows] = sides.map(({ rows }) => rows);
  const rows = forwardRows + backwardRows;
  const places = nodes.map(({ backward, depth }, node) => {
    const { xs, width } = sides[Number(backward)];
    return {
      x: xs[node] + (columns - width) / 2,
      row: backward ? rows - 1 - depth : depth,
      size: sizes[node],
    };
  });
  const depths = Array.from({ length: rows }, (_, row) => (row < forwardRows ? row : rows - 1 - row));
  return { places, columns, depths };
}

/**
 * @param {TreeNode[]} nodes
 * @param {number[]} sizes
 * @param {boolean} backward
 */
function placeSide(nodes, sizes, backward) {
  const own = [...nodes.keys()].filter((node) => nodes[node].backward === backward);
  /** @type {Map<number | null, number[]>} */
  const children = new Map([null, ...own].map((node) => [node, []]));
  for (const node of own) children.get(nodes[node].parent)?.push(node);

  /** @type {Outline[]} */
  const outlines = [];
  /** @type {number[]} first from the parent, and then from the left edge */
  const xs = [];
  const outlineBelow = (/** @type {number | null} */ parent) => {
    const siblings = children.get(parent) ?? [];
    const { offsets, outline } = sideBySide(siblings.map((node) => outlines[node]));
    for (const [index, node] of siblings.entries()) xs[node] = offsets[index];
    return outline;
  };
  for (const node of own.toReversed())
    outlines[node] = [[-sizes[node] / 2, sizes[node] / 2], ...outlineBelow(node)];
  const whole = outlineBelow(null);
  const [left, right] = [Math.min(0, ...whole.flat()), Math.max(0, ...whole.flat())];
  for (const node of own) {
    const { parent } = nodes[node];
    xs[node] += parent === null ? -left : xs[parent];
  }
  return { xs, width: right - left, rows: whole.length };
}

/**
 * Subtrees as close as their outlines allow, about a common middle.
 * @param {Outline[]} outlines
 */
function sideBySide(outlines) {
  /** @type {Outline} */
  const joint = [];
  const offsets = outlines.map((outline) => {
    const offset = Math.max(0, ...outline.slice(0, joint.length).map(([left], row) => joint[row][1] - left));
    for (const [row, [left, right]] of outline.entries())
      joint[row] = [joint[row]?.[0] ?? left + offset, right + offset];
    return offset;
  });
  const middle = (offsets.at(-1) ?? 0) / 2;
  return { offsets: offsets.map((x) => x - middle), outline: joint.map((row) => row.map((x) => x - middle)) };
}
