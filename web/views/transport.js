// What stands under the board: the player's buttons, scrubber, speed and list of moves.
import { t } from "../i18n/index.js";
import { ARROWS, seenAs } from "../model/camera.js";
import { signOf } from "../model/puzzles.js";
import { legalMoves } from "../model/rules.js";
import { set } from "../state/app.js";
import { SPEEDS, seek, shownMoves, timeline } from "../state/player.js";
import { dispatch } from "../state/store.js";
import { button, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { scrubber } from "../ui/scrubber.js";

const MOVES_A_PAGE = 100; // a link can hold a path of thousands

/**
 * The cube to roll next, for someone who goes one roll at a time.
 * @param {State} state
 */
export function nextRoll(state) {
  const { moves, step, board } = timeline(state);
  const move = moves[step];
  return move && !state.playing ? { cell: legalMoves(board)[move], sign: ARROWS[move] } : null;
}

/**
 * @param {State} state
 * @param {Child[]} buttons
 * @param {Route} [route] of a cube whose rolls stand out in the list
 */
export function transport(state, buttons, route) {
  const { moves, step } = timeline(state);
  return h(
    "div.transport.row",
    {},
    buttons,
    scrubber(step, moves.length, (to) => dispatch(seek, to)),
    h("span.counter", {}, `${step}/${shownMoves(state)?.length ?? "–"}`),
    select(
      t("player.speed"),
      SPEEDS.map((speed) => [String(speed), `${speed}×`]),
      String(state.speed),
      (speed) => dispatch(set, { speed: Number(speed) }),
    ),
    moveList(moves, step, state.camera, route),
  );
}

/**
 * @param {string} moves
 * @param {number} step
 * @param {Camera} camera
 * @param {Route} [route]
 */
function moveList(moves, step, camera, route) {
  const colours = new Map(route?.map(([roll, , colour]) => [roll, colour]));
  const first = Math.floor(Math.max(0, step - 1) / MOVES_A_PAGE) * MOVES_A_PAGE;
  return h(
    "div.moves",
    {
      class: route && "following",
      role: "group",
      "aria-label": t("player.moves"),
      drawn: (/** @type {HTMLElement} */ list) => keepInSight(list, step),
    },
    [...moves.slice(first, first + MOVES_A_PAGE)].map((move, index) => {
      const number = first + index + 1;
      const way = seenAs(camera, move);
      const choose = () => {
        scrolledToStep = number; // the list must not move from under the pointer
        dispatch(seek, number);
      };
      const colour = colours.get(number);
      const name = t("player.roll", { step: number, direction: t(`move.${way}`) });
      const sign = h("span", { "aria-hidden": true }, ARROWS[way], h("small", {}, number));
      return button([sign, ...(colour ? shownColour(name, colour) : [])], choose, {
        "aria-label": colour ? null : name,
        "aria-current": number === step && "step",
        class: `${number <= step ? "made" : ""} ${colour ? "followed" : ""}`,
        // One tab stop is enough: the arrow keys step through the list. A phone shows only the followed rolls.
        tabindex: colour || number === Math.max(1, step) ? 0 : -1,
      });
    }),
  );
}

/**
 * @param {string} name of a roll
 * @param {string} colour that it brings to the top of the followed cube
 */
const shownColour = (name, colour) => [
  h("span.tile", { "data-colour": colour, "aria-hidden": true }, signOf(colour)),
  h("span.unseen", {}, t("route.listed", { name, colour: t(`colour.${colour}`) })),
];

let scrolledToStep = 0;

/**
 * @param {HTMLElement} list
 * @param {number} step
 */
function keepInSight(list, step) {
  if (scrolledToStep === step) return; // leave the user's own scrolling be
  scrolledToStep = step;
  const current = /** @type {HTMLElement | null} */ (
    list.querySelector('[aria-current="step"]') ?? list.firstChild
  );
  if (!current?.offsetParent) return;
  list.scrollTo(
    current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2,
    current.offsetTop - list.clientHeight / 2,
  );
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
}
