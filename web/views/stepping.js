// The buttons and keys that go through some moves: a solution, the toy's way home, or a replay.
import { t } from "../i18n/index.js";
import { changeSpeed, seek, stepBy, timeline, togglePlaying } from "../state/player.js";
import { dispatch } from "../state/store.js";
import { iconButton } from "../ui/controls.js";

/** @param {State} state */
export function stepButtons(state) {
  const { moves, step } = timeline(state);
  const [icon, label] = state.playing ? ["pause", t("player.pause")] : ["play", t("player.play")];
  return [
    iconButton("back", t("player.back"), () => dispatch(stepBy, -1), { "aria-disabled": step === 0 }),
    iconButton(icon, label, () => dispatch(togglePlaying), {
      id: "play",
      "aria-disabled": state.view === "toy" && state.draft !== null,
    }),
    iconButton("forward", t("player.forward"), () => dispatch(stepBy, 1), {
      "aria-disabled": step === moves.length,
    }),
  ];
}

/** @type {Keymap} */
export const PLAYER_KEYS = {
  " ": togglePlaying,
  ArrowLeft: (state) => stepBy(state, -1),
  ArrowRight: (state) => stepBy(state, 1),
  Home: (state) => seek(state, 0),
  End: (state) => seek(state, Number.POSITIVE_INFINITY),
  "-": (state) => changeSpeed(state, -1),
  "+": (state) => changeSpeed(state, 1),
  "=": (state) => changeSpeed(state, 1),
};
