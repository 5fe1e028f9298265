// The 3D board with its target, the buttons that change how it is seen, and a view's own controls.

import { addressWith } from "../../effects/address.js";
import { ARROW_KEYS } from "../../effects/keys.js";
import { t } from "../../i18n/index.js";
import { moveToward, nearestQuarter, seenAs } from "../../model/camera.js";
import { shows, topsOf } from "../../model/rules.js";
import { toggleTopView, turnLeft, turnRight } from "../../state/camera.js";
import { timeline } from "../../state/player.js";
import { dispatch } from "../../state/store.js";
import { iconButton, toggleFullScreen } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { describeTops, targetPicture } from "../../ui/flat-board.js";
import { waitingNote } from "../count.js";
import { part } from "../parts.js";
import { animate, viewport } from "./animation.js";
import { onBoardClick, onBoardPointerDown } from "./gestures.js";

/** For a view that has named it among its inner parts. */
export const routePart = () =>
  /** @type {typeof import("../route/index.js")} */ (/** @type {unknown} */ (part("route")));

/** @type {Keymap} */
export const CAMERA_KEYS = { "[": turnLeft, "]": turnRight, t: toggleTopView };

/**
 * The arrow keys follow the screen, however the board is turned.
 * @param {Roll} roll
 * @returns {Keymap}
 */
export const rollKeys = (roll) =>
  Object.fromEntries(
    Object.entries(ARROW_KEYS).map(([key, direction]) => [
      key,
      (/** @type {State} */ state) => roll(state, moveToward(state.camera, ...direction)),
    ]),
  );

/**
 * @param {State} state
 * @param {object} view what the view adds
 * @param {import("./animation.js").Marks["marked"]} [view.marked]
 * @param {number[]} [view.movable]
 * @param {Route | null} [view.route]
 * @param {Roll | null} view.roll
 * @param {Parameters<typeof onBoardPointerDown>[2]} [view.tap]
 * @param {(cell: number) => void} [view.choose] If given, a tap does this, and nothing turns the board.
 * @param {Child} view.controls
 * @param {Child[]} [view.overlay]
 */
export function stage(state, { marked, movable = [], route, roll, tap, choose, controls, overlay = [] }) {
  const { board, step } = timeline(state);
  const isGame = state.view === "play";
  const scene = {
    role: "img",
    "aria-label": t("board.now", { tops: describeTops(topsOf(board)) }),
    class: `${isGame ? "game" : ""} ${roll ? "rollable" : ""}`,
    ...(choose
      ? { onclick: (/** @type {MouseEvent} */ event) => onBoardClick(event, choose) }
      : { onpointerdown: (/** @type {PointerEvent} */ event) => onBoardPointerDown(event, roll, tap) }),
    drawn: () => animate({ marked, movable, route: route && routePart().drawOnTray(state, route) }),
  };
  return h(
    "section.stage",
    { "aria-label": t("board.name") },
    h(
      "div.table",
      { class: shows(board, state.puzzle.target) && step > 0 && "solved" },
      h("div.scene", scene, viewport),
      !isGame && !state.draft && targetCard(state),
      !choose && cameraButtons(state),
      overlay,
      state.embed && embedFoot(state),
    ),
    controls,
    h("p.unseen", { role: "status" }, step > 0 && announceRoll(state)),
  );
}

/**
 * The target, turned as the board is.
 * @param {State} state
 */
export const targetCard = (state) =>
  h(
    "div.target-card",
    {},
    targetPicture(state.puzzle.target, nearestQuarter(state.camera.turn)),
    h("span", {}, t(shows(timeline(state).board, state.puzzle.target) ? "board.solved" : "board.target")),
  );

/** @param {State} state */
const cameraButtons = ({ camera, view, showsAnswer }) =>
  h(
    "div.camera",
    {},
    iconButton("top", t("board.top"), () => dispatch(toggleTopView), { "aria-pressed": camera.tilt === 0 }),
    document.fullscreenEnabled &&
      (view === "play" || showsAnswer) &&
      iconButton("fullScreen", t("board.fullScreen"), () =>
        toggleFullScreen(document.querySelector(view === "play" ? ".bench" : ".stage")),
      ),
  );

/** @param {State} state */
const embedFoot = (state) =>
  h(
    "div.embed-foot",
    {},
    waitingNote(state),
    h("a", { href: addressWith({ embed: false }), target: "_blank" }, t("app.fullPage")),
  );

/** @param {State} state */
function announceRoll(state) {
  const { moves, step, board } = timeline(state);
  const roll = t("player.roll", { step, direction: t(`move.${seenAs(state.camera, moves[step - 1])}`) });
  return state.playing ? roll : `${roll}. ${describeTops(topsOf(board))}`;
}
