// One cube's route, as a picture for the tray and in words. Solve and Play load it when they first show one.

import { div } from "../../board/cube.js";
import { t } from "../../i18n/index.js";
import { seenAs } from "../../model/camera.js";
import { CELLS, coordinates, GAP, moveOfCube } from "../../model/rules.js";
import { timeline } from "../../state/player.js";
import { h, render } from "../../ui/dom.js";
import { routePicture } from "./picture.js";

const ROLLS_A_PAGE = 16; // a link's moves can take one cube round hundreds of times
const picture = div("route-plane");

/**
 * @param {State} state
 * @param {Route} route
 */
export function drawOnTray(state, route) {
  const { step } = timeline(state);
  render(picture, [routePicture(pageOf(route, step), step, state.camera)]);
  return { stops: route, picture };
}

/**
 * What the route comes to, and for a screen reader each of its stops.
 * @param {State} state
 * @param {Route} route
 */
export function inWords(state, route) {
  const [[, cell, colour], ...rolls] = pageOf(route, timeline(state).step);
  const ending = { count: route.length - 1, colour: t(`colour.${route[route.length - 1][2]}`) };
  const summary = state.view === "play" ? "route.hint" : rolls.length ? "route.summary" : "route.still";
  const stops = rolls.map(([roll, to, shown], index) => {
    const direction = t(`move.${seenAs(state.camera, moveBetween(rolls[index - 1]?.[1] ?? cell, to))}`);
    return t("route.stop", { roll, direction, ...standing(to, shown) });
  });
  return [
    t(summary, ending),
    h("span.unseen", {}, ["", t("route.start", standing(cell, colour)), ...stops].join(" ")),
  ];
}

/**
 * @param {Route} route
 * @param {number} step
 */
function pageOf(route, step) {
  const made = route.findLastIndex(([roll]) => roll <= step);
  const first = Math.floor(Math.max(0, made - 1) / ROLLS_A_PAGE) * ROLLS_A_PAGE;
  return route.slice(first, first + ROLLS_A_PAGE + 1);
}

/**
 * @param {number} from
 * @param {number} to
 */
const moveBetween = (from, to) =>
  moveOfCube(
    CELLS.map((cell) => (cell === to ? GAP : "")),
    from,
  );

/**
 * @param {number} cell
 * @param {string} colour
 */
function standing(cell, colour) {
  const [x, y] = coordinates(cell);
  return { x, y, colour: t(`colour.${colour}`) };
}
