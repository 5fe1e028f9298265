// What the Share sheet offers besides links.
import { addressWith } from "../../effects/address.js";
import { copy } from "../../effects/exports.js";
import { t } from "../../i18n/index.js";
import { NO_HELP } from "../../model/link.js";
import { keyOf } from "../../model/puzzles.js";
import { set } from "../../state/app.js";
import { shownMoves, timeline } from "../../state/player.js";
import { dispatch, subscribe } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { part } from "../parts.js";
import { forgetPicture, makePicture, outcome } from "./making.js";
import { sceneFilm } from "./scene.js";

export function start() {
  dispatch(set, { picture: null });
  subscribe(({ sheet, picture }) => picture && !sheet && queueMicrotask(forgetPicture));
}

/** @param {State} state */
function copyEmbedCode({ view }) {
  // Readers begin a game of their own.
  const game = view === "play" ? { moves: "", step: null, help: NO_HELP } : {};
  const frame = document.createElement("iframe");
  frame.setAttribute("src", addressWith({ ...game, draft: null, lang: null, embed: true }));
  Object.assign(frame, { title: t("app.name"), width: "480", height: "480" });
  dispatch(set, { sheet: { text: frame.outerHTML, isRefused: false } });
  copy(frame.outerHTML, "pictures.embedCopied");
}

/** @param {State} state */
export function draw(state) {
  if (state.view === "judge" || (state.view === "searches" && state.searches.part !== "watch")) return null;
  const offers = offersOf(state).map((offer) =>
    button(offer.label, () => makePicture(offer), { "aria-disabled": !offer.film }),
  );
  return [
    button(t("pictures.embed"), () => copyEmbedCode(state)),
    offers.length > 0 && h("div.row", {}, offers),
    state.picture && outcome(state, state.picture),
  ];
}

// The pictures that each view can give.

/**
 * @param {State} state
 * @returns {PictureOffer[]}
 */
function offersOf(state) {
  if (state.view === "play") return [puzzlePng(state), gameGif(state)];
  if (state.view === "solve" || state.view === "toy")
    return state.draft ? [] : [puzzlePng(state), solutionGif(state)];
  const picture = part(state.view)?.share?.(state)?.picture;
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
