// Small boards from above, with every cube's sides.
import { t } from "../../../i18n/index.js";
import { ARROWS } from "../../../model/camera.js";
import { signOf } from "../../../model/puzzles.js";
import { GAP, roll, topsOf } from "../../../model/rules.js";
import { h } from "../../../ui/dom.js";
import { cubeLook, describeTops } from "../../../ui/flat-board.js";

/**
 * @param {Board} board
 * @param {string} [move] the next one, shown in the gap
 */
export const boardPicture = (board, move) =>
  h(
    "div.picture",
    { role: "img", "aria-label": describeTops(topsOf(board)) + (move ? `: ${t(`move.${move}`)}` : "") },
    board.map((pose) =>
      h("span.tile", cubeLook(pose), pose === GAP ? move && ARROWS[move] : signOf(pose[0])),
    ),
  );

/**
 * @param {Board} board
 * @param {string} moves
 * @param {string} first the caption of the first board
 * @param {string} last
 */
export function pathPicture(board, moves, first, last) {
  const boards = [board];
  for (const move of moves) boards.push(roll(boards[boards.length - 1], move));
  return h(
    "ol.path-picture",
    {},
    boards.map((each, step) =>
      h("li", {}, boardPicture(each, moves[step]), step === 0 ? first : step === moves.length && last),
    ),
  );
}
