// The 3D board: a function of some boards and a position among them. It knows no store and no view.
import { moveToward, SETTING } from "../model/camera.js";
import { cellAfter } from "../model/routes.js";
import { CELLS, GAP, legalMoves, UNKNOWN } from "../model/rules.js";
import { createCube, div, placeOf } from "./cube.js";

/**
 * @typedef {object} Scene
 * @property {Board[]} boards A single one may be a draft's, with any number of gaps.
 * @property {number} position 2.5 is halfway from board 2 to board 3
 * @property {string} target
 * @property {Camera} camera
 * @property {number[]} [movable] the cells whose cubes a tap rolls
 * @property {{cell: number, sign: string} | null} [marked] a cube to point out
 * @property {{stops: Route, picture: Element} | null} [route] of a cube to follow, in place of that
 */

/**
 * @param {HTMLElement} element which the board fills
 * @returns {(scene: Scene) => void}
 */
export function createBoard(element) {
  const lens = div("lens", element);
  lens.style.perspective = `${SETTING.distance}em`;
  const world = div("world", lens);
  createTray(world);
  // A second world lies over the first, so that a rolling cube does not cut through a route.
  const above = div("world", lens);
  const outline = div("gap", world);
  /** @type {ReturnType<typeof createCube>[]} */
  const cubes = [];

  // Container units would do this, but they restyle every face at each layout of the page.
  lens.hidden = true; // until it has its size, or the board would jump
  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return; // another view is showing
    lens.hidden = false;
    lens.style.setProperty("--width", `${contentRect.width}px`);
    lens.style.setProperty("--height", `${contentRect.height}px`);
  }).observe(element);

  return ({ boards, position, target, camera, movable = [], marked, route }) => {
    const { turn, tilt } = camera;
    world.style.transform = `rotateX(${tilt}deg) rotateZ(${turn}deg) translateZ(${-SETTING.looksAt}em)`;
    above.style.transform = world.style.transform;
    if (above.firstChild !== (route?.picture ?? null))
      above.replaceChildren(...(route ? [route.picture] : []));
    world.classList.toggle("routed", Boolean(route));
    const followed = route && cellAfter(route.stops, position);
    const board = boards[Math.floor(position)];
    const gap = board.indexOf(GAP);
    const rolling = boards[Math.ceil(position)].indexOf(GAP);
    // The cubes hide the floor of the far row, so a gap there is outlined level with their tops.
    const isFar = gap >= 0 && !(moveToward(camera, 0, 1) in legalMoves(board));
    const isMarked = marked != null && board[marked.cell] === GAP;
    outline.style.transform = `translate(${placeOf(isMarked ? marked.cell : Math.max(gap, 0))}) translateZ(1em)`;
    outline.hidden = rolling !== gap || !(isFar || isMarked || route);
    outline.classList.toggle("hinted", isMarked);
    const occupied = CELLS.filter((cell) => board[cell] !== GAP);
    for (const spare of cubes.splice(occupied.length)) spare.remove();
    occupied.forEach((cell, index) => {
      cubes[index] ??= createCube(world, index + 1);
      cubes[index].draw({
        cell,
        pose: board[cell],
        toward: cell === rolling ? gap : cell,
        progress: cell === rolling ? ease(position % 1) : 0,
        turn,
        matches: cell !== rolling && board[cell] !== UNKNOWN && board[cell][0] === target[cell],
        pointer: cell === followed ? "" : rolling === gap && marked?.cell === cell ? marked.sign : null,
        movable: movable.includes(cell),
      });
    });
  };
}

/** @param {Element} world */
function createTray(world) {
  div("ground", world);
  const tray = div("tray", world);
  for (const angle of [0, 90, 180, 270]) div("wall", world).style.rotate = `${angle}deg`;
  const floor = div("floor", tray);
  for (const cell of CELLS) div("socket", floor).dataset.cell = String(cell);
}

/** @param {number} time from 0 to 1 */
const ease = (time) => time * time * (3 - 2 * time);
