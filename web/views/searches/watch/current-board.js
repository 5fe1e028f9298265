// The current board, or the one that the user chose: in 3D, with its figures and the search's.
import { createBoard } from "../../../board/board.js";
import { div } from "../../../board/cube.js";
import { formatNumber, t } from "../../../i18n/index.js";
import { startBoard, topsOf } from "../../../model/rules.js";
import { watchedPuzzle } from "../../../state/watch.js";
import { h } from "../../../ui/dom.js";
import { describeTops, targetPicture } from "../../../ui/flat-board.js";

const viewport = div("viewport");
const drawBoard = createBoard(viewport);
const BOARD_DELAY_MS = 120;
/** @type {number | undefined} */
let timer;

/**
 * Eight new cubes cost as much as all the rest of a step, so they wait for a pause in the stepping.
 * @param {import("../../../board/board.js").Scene} scene
 */
function drawSoon(scene) {
  clearTimeout(timer);
  timer = setTimeout(drawBoard, BOARD_DELAY_MS, scene);
}

/**
 * @param {State} state
 * @param {WatchedRun | null} run
 */
export function currentBoard(state, run) {
  const puzzle = watchedPuzzle(state);
  const chosen = run?.chosen ?? null;
  const number = chosen ?? run?.moment.current ?? 0;
  const node = run?.recording.nodes[number];
  const board = node?.board ?? startBoard(puzzle);
  const { estimates, step, expanded } = run?.moment ?? {};
  const figures = {
    [node?.backward ? "fromTarget" : "depth"]: node?.depth,
    estimate: estimates?.get(number),
    ceiling: step?.ceiling,
    frontier: step?.frontier,
    waiting: step?.waiting,
    expanded,
  };
  const scene = {
    role: "img",
    "aria-label": t("board.now", { tops: describeTops(topsOf(board)) }),
    drawn: () => drawSoon({ boards: [board], position: 0, target: puzzle.target, camera: state.camera }),
  };
  return h(
    "section.card.current-board.beside",
    { "aria-labelledby": "current-board-name" },
    h(
      "div.held",
      {},
      h("div.scene", scene, viewport),
      h("h2", { id: "current-board-name" }, t(chosen === null ? "watch.current" : "watch.chosen")),
    ),
    h("div.wanted", {}, targetPicture(puzzle.target), t("board.target")),
    h(
      "dl.figures",
      {},
      Object.entries(figures).flatMap(([name, value]) =>
        typeof value === "number"
          ? [
              h("dt", {}, t(`figure.${name}`)),
              h("dd", { "data-testid": `search-${name}` }, formatNumber(value)),
            ]
          : [],
      ),
    ),
  );
}
