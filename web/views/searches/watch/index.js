// The Watch part: a real run of a search, step by step, beside its code.

import { followPlaying } from "../../../effects/watch-clock.js";
import { t } from "../../../i18n/index.js";
import { turnLeft, turnRight } from "../../../state/camera.js";
import { dispatch, getState } from "../../../state/store.js";
import {
  chooseNext,
  jump,
  NEW_WATCH,
  recordingOf,
  runOf,
  seek,
  setSettings,
  stepBy,
  textbookSource,
  toggleFit,
  togglePlaying,
  zoomBy,
} from "../../../state/watch.js";
import { h } from "../../../ui/dom.js";
import { waiting } from "../../count.js";
import { codeCard } from "./code.js";
import { choices, transport } from "./controls.js";
import { currentBoard } from "./current-board.js";
import { searchFilm } from "./gif.js";
import { terms } from "./legend.js";
import { sentence } from "./sentence.js";
import { treeCard } from "./tree.js";

export { needs } from "../../../effects/requests/watch.js";

export function start() {
  // Someone who comes by the tab sees a search at work. A link's step stays where it is.
  const { entry, searches } = getState();
  const mayPlay = entry > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const playing = searches.watch.playing ?? mayPlay;
  dispatch((state) => setSettings({ ...state, watch: NEW_WATCH }, { playing }));
  followPlaying();
}

/** @type {Keymap} */
export const keys = {
  " ": togglePlaying,
  ArrowLeft: (state) => stepBy(state, -1),
  ArrowRight: (state) => stepBy(state, 1),
  // What a presenter's clicker sends.
  PageUp: (state) => stepBy(state, -1),
  PageDown: (state) => stepBy(state, 1),
  Home: (state) => seek(state, 0),
  End: (state) => seek(state, Number.POSITIVE_INFINITY),
  p: (state) => jump(state, -1),
  n: (state) => jump(state, 1),
  ",": (state) => chooseNext(state, -1),
  ".": (state) => chooseNext(state, 1),
  "-": (state) => zoomBy(state, -1),
  "+": (state) => zoomBy(state, 1),
  "=": (state) => zoomBy(state, 1),
  0: toggleFit,
  "[": turnLeft,
  "]": turnRight,
};

/**
 * @param {State} state
 * @returns {Sharing}
 */
export function share(state) {
  const { method } = state.searches.watch;
  const recording = recordingOf(state);
  return {
    links: [{ label: t("watch.shareStep"), changes: {} }],
    note: method === "own" ? t("watch.notInLink") : undefined,
    picture: {
      label: t("watch.gif"),
      name: `cubic8-${method}.gif`,
      film: recording && ((work) => searchFilm(method, recording, work)),
    },
  };
}

/** @param {State} state */
export function draw(state) {
  const { method, playing } = state.searches.watch;
  const run = runOf(state);
  const pending = method === "own" ? t("watch.noOwn") : waiting(state);
  return [
    choices(state),
    treeCard(state, run),
    h(
      "div.playback",
      {},
      h(
        "p.sentence",
        { role: "status", "aria-live": playing ? "off" : "polite" },
        run ? sentence(method, run) : pending,
      ),
      // Where the listing is out of sight, its current line stays beside the tree.
      h(
        "code.now",
        { "aria-hidden": true },
        run?.recording.source.split("\n")[run.moment.step.line - 1]?.trim(),
      ),
      transport(state),
      run && terms(method, run),
    ),
    codeCard(method, run?.recording.source ?? textbookSource(state) ?? "", run?.moment.step),
    currentBoard(state, run),
  ];
}
