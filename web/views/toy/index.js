// A person's own toy: entering its tray, and following the shortest way home.
import { undoKeys } from "../../effects/keys.js";
import { t } from "../../i18n/index.js";
import { ARROWS } from "../../model/camera.js";
import { randomTray, targetFault } from "../../model/puzzle-draft.js";
import { GAP, shows, UNKNOWN } from "../../model/rules.js";
import { setView } from "../../state/app.js";
import { shownMoves, timeline } from "../../state/player.js";
import { dispatch } from "../../state/store.js";
import {
  advance,
  cellToEnter,
  choose,
  clearTray,
  placeCube,
  redoInToy,
  scramble,
  trayNow,
  undoInToy,
} from "../../state/toy.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { targetPicture } from "../../ui/flat-board.js";
import { countLine, waiting } from "../count.js";
import { stage } from "../stage/index.js";
import { PLAYER_KEYS, stepButtons } from "../stepping.js";
import { nextRoll, transport } from "../transport.js";
import { entry, posesOf } from "./entry.js";

export { needs } from "../../effects/requests/toy.js";

/**
 * @param {State} state
 * @returns {Sharing}
 */
export function share(state) {
  const { draft } = state;
  /** @type {Sharing["links"][0]} */
  const challenge = { label: t("share.challenge"), changes: { view: "play", moves: "", step: null } };
  return { links: [{ label: t("share.link"), changes: { draft } }, ...(draft ? [] : [challenge])] };
}

/** @param {State} state */
export function draw(state) {
  const isFollowing = state.toy.mode === "guide";
  const cell = cellToEnter(state);
  const [, playButton] = stepButtons(state);
  return h(
    "div.bench",
    { class: isFollowing && "following" },
    stage(state, {
      marked: isFollowing ? nextRoll(state) : cell === null ? null : { cell, sign: "" },
      roll: null,
      choose: (tapped) => dispatch(choose, tapped),
      overlay: [h("p.front", {}, t("cubes.front"))],
      controls: transport(state, [undoButton(state), playButton, largeButton(state)]),
    }),
    h(
      "section.panel.card",
      { "aria-label": t("view.toy") },
      h("div.setting", {}, isFollowing ? guideNotes(state) : entry(state)),
      h("div.verdict", { role: "status" }, !state.draft && (isFollowing || !state.step) && countLine(state)),
      h("div.row.fill", {}, otherButtons(state)),
      !isFollowing && h("p.note", {}, t("cubes.dice")),
    ),
  );
}

/** @param {State} state */
const undoButton = (state) =>
  iconButton("undo", t("editor.undo"), () => dispatch(undoInToy), {
    "aria-disabled": state.toy.mode === "guide" ? state.step === 0 : undoInToy(state) === state,
  });

/** @param {State} state */
function largeButton(state) {
  const { moves, step, board } = timeline(state);
  const move = state.toy.mode === "guide" && moves[step];
  const isEnd = state.toy.mode === "guide" && !move;
  /** @returns {Child} */
  function words() {
    if (move) return t("player.next", { step: step + 1, last: moves.length, direction: t(`move.${move}`) });
    if (!isEnd) return t(state.step ? "cubes.goOn" : "cubes.begin");
    if (shownMoves(state) === null) return h("small", {}, waiting(state));
    return t(shows(board, state.puzzle.target) ? "board.solved" : "cubes.lastMove");
  }
  return button([move && h("b", { "aria-hidden": true }, ARROWS[move]), words()], () => dispatch(advance), {
    id: "next-roll",
    key: state.toy.mode === "guide", // A double tap begins the guide, and makes no roll.
    class: isEnd ? "beside" : "beside primary",
    "aria-disabled": isEnd || Boolean(state.draft),
  });
}

/** @param {State} state */
const guideNotes = ({ puzzle }) =>
  h("div.aim.beside", { key: "aim" }, targetPicture(puzzle.target), h("p.note", {}, t("cubes.slipped")));

/** @param {State} state */
function otherButtons(state) {
  const { toy, saved } = state;
  const { cube, tray, target } = trayNow(state);
  return [
    toy.mode === "guide"
      ? button(t("cubes.edit"), () => dispatch(choose, "tray"), { key: "edit", id: "edit-tray" })
      : button(t("cubes.clear"), () => dispatch(clearTray), {
          "aria-disabled": tray.every((pose) => pose === UNKNOWN),
        }),
    button(t("cubes.scramble"), () => dispatch(scramble, randomTray(cube)), {
      "aria-disabled": Boolean(targetFault(target)),
    }),
    button(t("solve.contest"), () => dispatch(setView, "solve"), { id: "change-cubes" }),
    toy.mode !== "guide" &&
      saved.trayEdits.after.length > 0 &&
      button(t("editor.redo"), () => dispatch(redoInToy)),
  ];
}

/**
 * While a tray is entered, 1 to 6 are the poses as they are offered, and E is the empty cell.
 * @param {State} state
 * @returns {Keymap}
 */
export function keys(state) {
  const always = { ...undoKeys(undoInToy, redoInToy), " ": advance };
  if (state.toy.mode === "guide") return { ...PLAYER_KEYS, ...always };
  const poses = [...posesOf(trayNow(state)).map((pose, index) => [index + 1, pose]), ["e", GAP]];
  const placing = poses.map(([key, pose]) => [
    key,
    (/** @type {State} */ now) => placeCube(now, String(pose)),
  ]);
  return { ...Object.fromEntries(placing), ...always };
}
