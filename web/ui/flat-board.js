// A board from above, flat and in words.
import { t } from "../i18n/index.js";
import { ARROWS } from "../model/camera.js";
import { rows, signOf } from "../model/puzzles.js";
import { facesOf, GAP, roll, startBoard, topsOf } from "../model/rules.js";
import { h } from "./dom.js";

/** @param {string} tops */
export const describeTops = (tops) =>
  rows(tops)
    .map((row) => [...row].map((colour) => t(`colour.${colour}`)).join(", "))
    .join("; ");

/** @param {string} colour */
export const tile = (colour) => h("span.tile", { "data-colour": colour }, colour !== GAP && signOf(colour));

/**
 * What makes a tile a cube seen from above, with the colours of its sides on its edges.
 * @param {string} pose
 * @returns {Props}
 */
export function cubeLook(pose) {
  if (pose === GAP) return { "data-colour": GAP };
  const [top, , front, back, left, right] = facesOf(pose);
  const edges = [back, right, front, left].map((colour) => `var(--paint-${colour})`).join(" ");
  return { class: "edged", "data-colour": top, style: { "--edges": edges } };
}

/**
 * A cube from above, or the gap with the arrow of the move that comes next.
 * @param {string} pose
 * @param {string} [move]
 * @param {(pose: string) => Child | Child[]} [sides] their signs
 */
export const cubeTile = (pose, move, sides) =>
  pose === GAP
    ? h("span.tile", cubeLook(pose), move && ARROWS[move])
    : h("span.tile", cubeLook(pose), signOf(pose[0]), sides?.(pose));

/**
 * @param {string} target
 * @param {number} turn degrees, to lie as the 3D board does
 */
export const targetPicture = (target, turn = 0) =>
  h(
    "div.picture",
    {
      role: "img",
      "aria-label": t("board.targetTops", { tops: describeTops(target) }),
      style: { "--turn": `${turn}deg` },
    },
    [...target].map(tile),
  );

/** @param {Puzzle} puzzle */
export function puzzlePicture(puzzle) {
  const [x, y] = puzzle.start;
  const start = [...topsOf(startBoard(puzzle))].map(tile);
  return h(
    "div.pair",
    {},
    h("div.picture", { role: "img", "aria-label": t("board.start", { x, y }) }, start),
    h("span", { "aria-hidden": true }, "→"),
    targetPicture(puzzle.target),
  );
}

/**
 * Each board along some moves.
 * @param {Board} first
 * @param {string} moves
 * @param {(board: Board, rolls: number) => Child[]} step its picture and caption
 */
export function rolledOut(first, moves, step) {
  const boards = [first];
  for (const move of moves) boards.push(roll(boards[boards.length - 1], move));
  return h(
    "ol.rolled-out",
    { key: first + moves, tabindex: 0, "aria-label": t("board.rollCount", { count: moves.length }) },
    boards.map((board, rolls) => h("li", {}, step(board, rolls))),
  );
}
