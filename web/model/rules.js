// Rolling, by looking things up in the tables that the build wrote from Python's rules.

/** @type {{gap: string, any: string, sources: Record<string, number>[], cubes: Record<string, Cube>}} */
const RULES = JSON.parse("__RULES__");

export const { gap: GAP, any: ANY, cubes: CUBES } = RULES;
export const CELLS = RULES.sources.map((_, cell) => cell);
export const [DEFAULT_CUBE] = Object.keys(CUBES);
/** In a draft, a cell that has not been entered yet. It is drawn as a cube of no colour. */
export const UNKNOWN = ANY.repeat(3);

/**
 * @param {number} cell
 * @returns {[x: number, y: number]}
 */
export const coordinates = (cell) => [(cell % 3) + 1, Math.floor(cell / 3) + 1];

/** @param {number[]} place x and y */
export const cellAt = ([x, y]) => 3 * (y - 1) + x - 1;

/** @param {{cube?: string}} puzzle */
export const cubeOf = ({ cube = DEFAULT_CUBE }) => CUBES[cube];

/** @param {string} pose which only one kind of cube can have */
const cubeWith = (pose) => /** @type {Cube} */ (Object.values(CUBES).find(({ faces }) => pose in faces));

/**
 * The colours of the top, bottom, front, back, left and right.
 * @param {string} pose
 */
export const facesOf = (pose) => (pose === UNKNOWN ? ANY.repeat(6) : cubeWith(pose).faces[pose]);

/**
 * @param {Puzzle} puzzle
 * @returns {Board}
 */
export function startBoard(puzzle) {
  const poses = puzzle.poses?.split(",") ?? CELLS.slice(1).map(() => cubeOf(puzzle).start);
  return poses.toSpliced(cellAt(puzzle.start), 0, GAP);
}

/**
 * The same target from another position. A puzzle leaves out what is the default, so it has one form.
 * @param {Pick<Puzzle, "target" | "cube">} puzzle
 * @param {Board} board
 * @returns {Puzzle}
 */
export function startingFrom({ target, cube = DEFAULT_CUBE }, board) {
  const poses = board.filter((pose) => pose !== GAP);
  return {
    start: coordinates(board.indexOf(GAP)),
    target,
    ...(cube !== DEFAULT_CUBE && { cube }),
    ...(poses.some((pose) => pose !== CUBES[cube].start) && { poses: poses.join() }),
  };
}

/**
 * Whether a judge could ask it: the contest's cubes, as they start, and a colour for each.
 * @param {Puzzle} puzzle
 */
export const isContestPuzzle = ({ cube, poses, target }) => !cube && !poses && !target.includes(ANY);

/**
 * For each legal move, the cell of the cube that it rolls.
 * @param {Board} board
 */
export const legalMoves = (board) => RULES.sources[board.indexOf(GAP)];

/**
 * The move that rolls the cube in a cell, or "" if that cube cannot roll.
 * @param {Board} board
 * @param {number} cell
 */
export const moveOfCube = (board, cell) =>
  Object.entries(legalMoves(board)).find(([, source]) => source === cell)?.[0] ?? "";

/**
 * @param {Board} board
 * @param {string} move a legal one
 */
export function roll(board, move) {
  const source = legalMoves(board)[move];
  const pose = board[source];
  return board.with(board.indexOf(GAP), cubeWith(pose).rolls[pose][move]).with(source, GAP);
}

/** @param {Board} board */
export const topsOf = (board) => board.map((pose) => pose[0]).join("");

/**
 * @param {Board} board
 * @param {string} target
 */
export const shows = (board, target) =>
  board.every((pose, cell) => pose[0] === target[cell] || (target[cell] === ANY && pose !== GAP));

// The boards along a run of moves.

/** @type {{puzzle?: Puzzle, moves?: string, boards: Board[]}} Every redraw asks for the same path. */
let last = { boards: [] };

/**
 * The start, and the board after each move up to the first illegal one.
 * @param {Puzzle} puzzle
 * @param {string} moves
 */
export function boardsAlong(puzzle, moves) {
  if (last.puzzle === puzzle && last.moves === moves) return last.boards;
  const boards = [startBoard(puzzle)];
  for (const move of moves) {
    const board = boards[boards.length - 1];
    if (!(move in legalMoves(board))) break;
    boards.push(roll(board, move));
  }
  last = { puzzle, moves, boards };
  return boards;
}

/**
 * Cut a link's moves at the first illegal one.
 * @param {Puzzle} puzzle
 * @param {string} moves
 * @returns {{moves: string, alerts: Message[]}}
 */
export function legalPart(puzzle, moves) {
  const boards = boardsAlong(puzzle, moves);
  const count = boards.length - 1;
  if (count === moves.length) return { moves, alerts: [] };
  const legal = Object.keys(legalMoves(boards[count])).join(" ");
  return {
    moves: moves.slice(0, count),
    alerts: [
      { key: "error.move", values: { number: count + 1, text: `“${[...moves][count]}”`, legal } },
      count ? { key: "link.movesKept", values: { count } } : { key: "link.movesDropped" },
    ],
  };
}

/**
 * @param {number} step that a link asked for
 * @param {string} moves
 * @returns {{step: number, alerts: Message[]}}
 */
export function stepWithin(step, { length: last }) {
  return step > last
    ? { step: last, alerts: [{ key: "link.step", values: { step, last } }] }
    : { step, alerts: [] };
}
