// What is printed in place of the solid board: flat pictures, which show every cube's sides.
import { t } from "../../i18n/index.js";
import { ARROWS } from "../../model/camera.js";
import { signOf } from "../../model/puzzles.js";
import { facesOf, GAP, UNKNOWN } from "../../model/rules.js";
import { onShow, timeline } from "../../state/player.js";
import { getState } from "../../state/store.js";
import { h, render } from "../../ui/dom.js";
import { cubeTile, tile } from "../../ui/flat-board.js";

const MOST_PICTURES = 54; // No shortest solution is longer, but a link can hold thousands of rolls.

/** @param {string} selector */
const onScreen = (selector) => document.querySelector(`#app ${selector}`)?.textContent;

/** The pictures stand beside the view, and only while the browser prints. */
export function followPrinting() {
  const root = document.body.appendChild(document.createElement("div"));
  root.id = "printing";
  addEventListener("beforeprint", () => {
    fitToPaper();
    render(root, [paper(onShow(getState())) ?? ""]);
  });
  addEventListener("afterprint", () => render(root, []));
}

/** @param {State} state */
function paper(state) {
  if (!document.querySelector("#app .stage") || state.dialog) return null;
  const isGame = state.view === "play";
  const { boards, board, step, moves: allMoves } = timeline(state);
  const moves = isGame ? allMoves.slice(0, step) : allMoves;
  const { target } = (!isGame && state.draft) || state.puzzle;
  const hasPictures = !isGame && moves.length <= MOST_PICTURES;
  const count = onScreen("[data-testid=roll-count]");
  return h(
    "div.printed",
    {},
    h("h1", {}, t("app.name")),
    isGame && h("h2", {}, onScreen(".scoreboard h2")),
    h("p", {}, t("print.rules")),
    h("p", {}, t("print.sides")),
    h("p", {}, key(board, target)),
    h(
      "div.printed-boards",
      {},
      figure(cubes(boards[0]), t(state.view === "toy" ? "cubes.front" : "print.start")),
      step > 0 && !hasPictures && figure(cubes(board), t("print.after", { count: step })),
      figure([...target].map(tile), t("board.target")),
    ),
    count && h("p", {}, h("b", {}, count), " ", t("solve.fewest", { count: Number(count) })),
    moves && h("p", {}, t("print.arrows")),
    moves && (hasPictures ? pictures(boards, moves) : arrows(moves)),
  );
}

/**
 * @param {Board} board
 * @param {string} target
 */
function key(board, target) {
  const colours = new Set(
    board
      .filter((pose) => pose !== GAP && pose !== UNKNOWN)
      .map(facesOf)
      .join("") + target,
  );
  const signs = [...colours].filter((colour) => colour !== GAP && signOf(colour));
  return signs.map((colour) => `${signOf(colour)} = ${t(`colour.${colour}`)}`).join(" · ");
}

/**
 * @param {Board[]} boards
 * @param {string} moves
 */
const pictures = (boards, moves) =>
  h(
    "div.printed-rolls",
    { class: moves.length > 30 && "many" },
    [...moves].map((move, index) => figure(cubes(boards[index], move), index + 1)),
  );

/** @param {string} moves */
const arrows = (moves) =>
  h("p.printed-arrows", {}, moves.replace(/./g, (move) => ARROWS[move]).replace(/.{5}/g, "$& "));

/**
 * @param {Child[]} cells
 * @param {Child} caption
 */
const figure = (cells, caption) => h("figure", {}, h("div.picture", {}, cells), h("figcaption", {}, caption));

/** @type {(board: Board, move?: string) => Child[]} */
const cubes = (board, move) => board.map((pose) => cubeTile(pose, move, sideSigns));

/** @param {string} pose */
const sideSigns = (pose) =>
  [...facesOf(pose).slice(2)].map((colour) => h("small", { "data-colour": colour }, signOf(colour)));

// What print.css cannot fit to the paper by itself.

// The code editor is in a shadow root. A long line wraps, so it must carry its own number.
const LISTING = new CSSStyleSheet({ media: "print" });
LISTING.replaceSync(`
  .cm-gutters, .cm-layer { display: none !important; }
  .cm-content { flex: 1 !important; counter-reset: line; }
  .cm-line { padding-left: 5ch !important; white-space: pre-wrap; overflow-wrap: anywhere; }
  .cm-line::before { position: absolute; left: 1ch; content: counter(line); counter-increment: line; }
`);

function fitToPaper() {
  const editor = document.querySelector(".code-box > *");
  if (editor instanceof HTMLTextAreaElement) editor.parentElement?.setAttribute("data-text", editor.value);
  const sheets = editor?.shadowRoot?.adoptedStyleSheets;
  if (sheets && !sheets.includes(LISTING)) sheets.push(LISTING);
}
