// A route as arrows between tiles, each of which shows the colour that the cube has there. A cube is 100 wide.
import { nearestQuarter, SETTING } from "../../model/camera.js";
import { signOf } from "../../model/puzzles.js";
import { coordinates } from "../../model/rules.js";
import { h } from "../../ui/dom.js";

/** @typedef {{x: number, y: number, size: number, shift: number}} Place */

const LARGEST_TILE = 46;
const ROOM_IN_CELL = 84;
const HEAD = 19;

/**
 * @param {Route} route
 * @param {number} step
 * @param {Camera} camera
 */
export function routePicture(route, step, camera) {
  const places = placesOf(route);
  const upright = -nearestQuarter(camera.turn);
  return h(
    "svg.route",
    { viewBox: "-200 -200 400 400" },
    route.slice(1).map(([roll], index) => arrow(places[index], places[index + 1], roll <= step)),
    route.map((stop, index) => tile(stop, places[index], upright)),
    route.slice(1).map(([roll], index) => number(roll, places[index + 1], upright)),
  );
}

/**
 * The route begins at a disc, so that a loop's beginning can be told from its end.
 * @param {Route[0]} stop
 * @param {Place} place
 * @param {number} upright
 */
const tile = ([roll, , colour], { x, y, size }, upright) =>
  h(
    "g.stop",
    {
      transform: `translate(${x} ${y}) rotate(${upright}) scale(${size / LARGEST_TILE})`,
      "data-colour": colour,
    },
    h("rect", {
      x: -LARGEST_TILE / 2,
      y: -LARGEST_TILE / 2,
      width: LARGEST_TILE,
      height: LARGEST_TILE,
      rx: roll ? 8 : LARGEST_TILE,
    }),
    h("text", {}, signOf(colour)),
  );

/**
 * It stands on the tile's outer corner, where no arrow passes.
 * @param {number} roll
 * @param {Place} place
 * @param {number} upright
 */
function number(roll, { x, y, size, shift }, upright) {
  const [right, down] = [Math.sign(shift) || 1, Math.sign(shift) || -1].map((side) => side * (size / 2 + 2));
  return h(
    "g.number",
    { transform: `translate(${x + right} ${y + down}) rotate(${upright})` },
    h("circle", { r: 12 }),
    h("text", {}, roll),
  );
}

/**
 * The stops in one cell stand along its diagonal. Arrows leave along rows and columns, so each has a lane of its
 * own, and a second lap does not hide the first.
 * @param {Route} route
 * @returns {Place[]}
 */
const placesOf = (route) =>
  route.map((stop) => {
    const visits = route.filter(([, cell]) => cell === stop[1]);
    const size = Math.min(LARGEST_TILE, ROOM_IN_CELL / visits.length - 4);
    const shift = (visits.indexOf(stop) - (visits.length - 1) / 2) * (size + 4);
    const [x, y] = coordinates(stop[1]).map((place) => (place - 2) * SETTING.pitch * 100 + shift);
    return { x, y, size, shift };
  });

/**
 * @param {Place} from
 * @param {Place} to
 * @param {boolean} isMade
 */
function arrow(from, to, isMade) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const tip = length - (to.size / 2 + 3) * (length / Math.max(Math.abs(dx), Math.abs(dy)));
  return h("path.arrow", {
    class: isMade && "made",
    transform: `translate(${from.x} ${from.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
    d: `M0-4.5H${tip - HEAD}V-13L${tip} 0L${tip - HEAD} 13V4.5H0z`,
  });
}
