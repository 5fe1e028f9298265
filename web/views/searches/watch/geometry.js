// A tree's layout in pixels, for the room and the zoom.

/** @typedef {ReturnType<typeof geometryOf>} Geometry */

// In ems of the tree's type.
const COLUMN = { usual: 2.4, most: 5.5, withBoards: 1.5 };
const MARGIN = { left: 1.8, right: 0.8, ends: 0.7, scrollbar: 1 };
const BOARD_IN_COLUMN = 0.8;
const LEAST_ROW = 1.15; // in columns, with room for a roll's letter

/**
 * @param {import("../../../model/tree-layout.js").Layout} layout
 * @param {import("../../../ui/fitted-picture.js").Room} room
 * @param {number} zoom
 */
export function geometryOf({ places, columns, depths }, room, zoom) {
  const { em } = room;
  const sides = (MARGIN.left + MARGIN.right) * em;
  const across = (room.width - sides) / columns;
  const down = (room.height - 2 * MARGIN.ends * em) / depths.length / LEAST_ROW;
  const fitting = Math.min(across, down, COLUMN.most * em);
  const usual = fitting >= COLUMN.withBoards * em ? fitting : COLUMN.usual * em;
  const column = Math.max(fitting, zoom * usual);
  const pitch = Math.max(column, Math.min(across, 2 * column));
  const width = Math.max(room.width, Math.floor(sides + columns * pitch));
  const spare = room.height - (width > room.width ? MARGIN.scrollbar * em : 0);
  const row = Math.max(LEAST_ROW * column, (spare - 2 * MARGIN.ends * em) / depths.length);
  const left = MARGIN.left * em + (width - sides - columns * pitch) / 2;
  const rowAt = (/** @type {number} */ index) => MARGIN.ends * em + (index + 0.5) * row;
  const centreOf = (/** @type {number} */ node) => ({
    x: left + places[node].x * pitch,
    y: rowAt(places[node].row),
  });
  return {
    em,
    column,
    hasBoards: column >= COLUMN.withBoards * em,
    width,
    height: Math.floor(2 * MARGIN.ends * em + depths.length * row),
    rowAt,
    centreOf,
    sizeOf: (/** @type {number} */ node) => places[node].size * column * BOARD_IN_COLUMN,
    /**
     * The one of these nodes that a tap means.
     * @param {number[]} nodes
     * @param {number} x
     * @param {number} y
     */
    nearest(nodes, x, y) {
      const distances = nodes.map(centreOf).map((centre) => Math.hypot(centre.x - x, centre.y - y));
      const least = Math.min(...distances);
      return least < Math.max(column, 2 * em) ? nodes[distances.indexOf(least)] : null;
    },
  };
}
