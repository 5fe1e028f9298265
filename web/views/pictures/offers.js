// The pictures that each view can give.
import { t } from "../../i18n/index.js";
import { keyOf } from "../../model/puzzles.js";
import { showAnswer } from "../../state/help.js";
import { shownMoves, timeline } from "../../state/player.js";
import { part } from "../parts.js";
import { sceneFilm } from "./scene.js";

/**
 * @param {State} state
 * @returns {PictureOffer[]}
 */
export function offersOf(state) {
  if (state.view === "play") return [puzzlePng(state), gameGif(state)];
  if (state.view === "solve") return state.draft ? [] : [puzzlePng(state), solutionGif(state)];
  const picture = part(state.view)?.share?.(state).picture;
  return picture ? [picture] : [];
}

/** @type {(state: State) => PictureOffer} */
const puzzlePng = ({ puzzle }) => ({
  label: t("pictures.puzzle"),
  name: `cubic8-${keyOf(puzzle)}.png`,
  film: (work) => sceneFilm("pictures.still", { puzzle }, work),
});

/**
 * @param {State} state
 * @returns {PictureOffer}
 */
function solutionGif(state) {
  const { puzzle, path, solution } = state;
  const moves = shownMoves(state);
  return {
    // Moves from a link need not solve the puzzle.
    label: t(path === null || path === solution ? "pictures.solution" : "pictures.moves"),
    name: `cubic8-${keyOf(puzzle)}.gif`,
    film: moves === null ? null : (work) => sceneFilm("pictures.film", { puzzle, moves }, work),
    onMake: showAnswer,
  };
}

/**
 * @param {State} state
 * @returns {PictureOffer}
 */
function gameGif(state) {
  const { puzzle } = state;
  const { moves, step } = timeline(state);
  return {
    label: t("pictures.game"),
    name: `cubic8-${keyOf(puzzle)}-game.gif`,
    film: step ? (work) => sceneFilm("pictures.film", { puzzle, moves: moves.slice(0, step) }, work) : null,
  };
}
