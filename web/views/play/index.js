// The Play view: roll the cubes by hand.
import { packAddress } from "../../effects/address.js";
import { ARROW_KEYS, undoKeys } from "../../effects/keys.js";
import { t } from "../../i18n/index.js";
import { ARROWS, moveToward, seenAs } from "../../model/camera.js";
import { isUnaided } from "../../model/game.js";
import { NO_HELP } from "../../model/link.js";
import { levelOf } from "../../model/progress.js";
import { legalMoves } from "../../model/rules.js";
import { set } from "../../state/app.js";
import {
  askFor,
  hintAt,
  hintedRoute,
  isWon,
  leaveReplay,
  redo,
  restart,
  rewind,
  rollCube,
  undo,
} from "../../state/game.js";
import { timeline } from "../../state/player.js";
import { dispatch } from "../../state/store.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { CAMERA_KEYS, rollKeys, stage } from "../stage/index.js";
import { PLAYER_KEYS, stepButtons } from "../stepping.js";
import { levelMap } from "./levels.js";
import { morePuzzles } from "./more.js";
import { scoreboard } from "./scoreboard.js";
import { win } from "./win.js";

export { needs } from "../../effects/requests/play.js";

const CLOCK_MS = 20_000;

/**
 * @param {State} state
 * @returns {Sharing}
 */
export function share(state) {
  const { moves, step } = timeline(state);
  const { pack } = state;
  const isInPack = pack?.levels.some((level) => level === levelOf(state));
  return {
    links: [
      ...(pack && isInPack ? [{ label: t("play.copyPack"), address: packAddress(pack) }] : []),
      { label: t("share.challenge"), changes: { moves: "", step: null, help: NO_HELP } },
      { label: t("share.game"), changes: { moves: moves.slice(0, step), step: null } },
    ],
  };
}

/** @param {State} state */
export const inner = (state) => (hintedRoute(state) ? ["route"] : []);

/** The time until the next daily goes down, and at midnight the day turns. */
export const start = () => void setInterval(() => dispatch(set, {}), CLOCK_MS);

/** @param {State} state */
export const draw = (state) => [
  h("div.bench", {}, scoreboard(state), gameStage(state), morePuzzles(state)),
  levelMap(state),
];

/** @param {State} state */
export const drawEmbedded = (state) => h("div.bench", {}, scoreboard(state), gameStage(state));

/** @param {State} state */
function gameStage(state) {
  if (state.replay) return stage(state, { roll: rollCube, controls: replayControls(state) });
  const { board, step } = timeline(state);
  return stage(state, {
    route: hintedRoute(state),
    movable: isWon(state) ? [] : Object.values(legalMoves(board)),
    roll: rollCube,
    overlay: [h("div.result", { role: "status" }, isWon(state) && step > 0 && win(state))],
    controls: controls(state),
  });
}

/** @param {State} state */
const replayControls = (state) =>
  h(
    "div.transport.commands.row",
    { key: "replay" },
    stepButtons(state),
    button(t("play.tryYourself"), () => dispatch(leaveReplay), { class: "primary" }),
  );

/** @param {State} state */
function controls(state) {
  const { camera, game, asked } = state;
  const { board, step, moves } = timeline(state);
  const isOver = isWon(state);
  const arrows = Object.values(ARROW_KEYS).map((direction) => {
    const move = moveToward(camera, ...direction);
    const onScreen = seenAs(camera, move);
    return button(ARROWS[onScreen], () => dispatch(rollCube, move), {
      class: "icon",
      "aria-disabled": isOver || !(move in legalMoves(board)),
      "aria-label": t("play.roll", { direction: t(`move.${onScreen}`) }),
    });
  });
  return h(
    "div.transport.commands.row",
    {},
    h("div.buttons.pad", {}, arrows),
    iconButton("undo", t("editor.undo"), () => dispatch(undo), {
      "aria-disabled": step === 0 && Boolean(moves || !game.earlier.length),
    }),
    iconButton("redo", t("editor.redo"), () => dispatch(redo), { "aria-disabled": step === moves.length }),
    iconButton("restart", t("play.restart"), () => dispatch(restart), {
      "aria-disabled": !moves && isUnaided(game),
    }),
    button(t("play.hint"), () => dispatch(askFor, "hint"), {
      "aria-disabled": isOver,
      "aria-busy": asked === "hint" && !hintAt(state),
    }),
    button(t("play.finish"), () => dispatch(askFor, "finish"), {
      class: "quiet",
      "aria-disabled": isOver,
      "aria-busy": asked === "finish",
    }),
  );
}

/** @type {Keymap} */
const GAME_KEYS = {
  ...CAMERA_KEYS,
  ...rollKeys(rollCube),
  ...undoKeys(undo, redo),
  h: (state) => askFor(state, "hint"),
  Home: rewind,
};

/** @param {State} state */
export const keys = ({ replay }) => (replay ? { ...CAMERA_KEYS, ...PLAYER_KEYS } : GAME_KEYS);
