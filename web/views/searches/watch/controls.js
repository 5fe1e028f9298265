// Watch's controls: what to watch, and the way through its steps.
import { addressWith } from "../../../effects/address.js";
import { t } from "../../../i18n/index.js";
import { EXAMPLES, nameIn } from "../../../model/puzzles.js";
import { MOST_CEILING, WATCHED_METHODS } from "../../../model/search-link.js";
import { dispatch } from "../../../state/store.js";
import {
  firstCeiling,
  jump,
  lastStep,
  seek,
  setWatch,
  stepBy,
  stepOf,
  togglePlaying,
  watchAnother,
  watchOn,
} from "../../../state/watch.js";
import { iconButton, select, toggleFullScreen } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { scrubber } from "../../../ui/scrubber.js";

const fullScreen = () => toggleFullScreen(document.querySelector(".part.watch"));

/** @param {State} state */
export function choices(state) {
  const { method } = state.searches.watch;
  const methods = WATCHED_METHODS.filter((each) => each !== "own" || state.ownRecording || method === each);
  return h(
    "div.choices.row",
    {},
    select(
      t("watch.method"),
      methods.map((each) => [each, t(`method.${each}`)]),
      method,
      (each) => dispatch(watchAnother, { method: each }),
    ),
    method === "dfs" && ceilingPicker(state),
    method !== "own" && !state.embed && puzzlePicker(state),
    state.embed && h("a", { href: addressWith({ embed: false }), target: "_blank" }, t("app.fullPage")),
    document.fullscreenEnabled && iconButton("fullScreen", t("board.fullScreen"), fullScreen),
  );
}

/** @param {State} state */
const puzzlePicker = ({ puzzle, searches }) =>
  select(
    t("solve.puzzle"),
    [
      ["example", t("watch.example")],
      ["yours", t("watch.yours")],
      ...Object.keys(EXAMPLES).map((name) => [name, t(`example.${name}`)]),
    ],
    searches.watch.onExample ? "example" : (nameIn(EXAMPLES, puzzle) ?? "yours"),
    (name) => dispatch(watchOn, name === "example" ? null : (EXAMPLES[name] ?? puzzle)),
  );

/** @param {State} state */
const ceilingPicker = (state) =>
  select(
    t("watch.firstCeiling"),
    Array.from({ length: MOST_CEILING + 1 }, (_, ceiling) => [
      String(ceiling),
      t("watch.ceilingOf", { ceiling }),
    ]),
    String(firstCeiling(state)),
    (ceiling) => dispatch(watchAnother, { ceiling: Number(ceiling) }),
  );

// Play, step, scrub and jump.

const SPEEDS = [0.5, 1, 2, 4, 16, 64];

/** @param {State} state */
export function transport(state) {
  const [step, last] = [stepOf(state), lastStep(state)];
  const atFirst = { "aria-disabled": step === 0 };
  const atLast = { "aria-disabled": step === last };
  const action = state.searches.watch.playing ? "pause" : "play";
  return h(
    "div.stepper.beside",
    {},
    h(
      "div.buttons",
      {},
      iconButton("first", t("watch.previous"), () => dispatch(jump, -1), atFirst),
      iconButton("back", t("player.back"), () => dispatch(stepBy, -1), atFirst),
      iconButton(action, t(`player.${action}`), () => dispatch(togglePlaying), { class: "primary" }),
      iconButton("forward", t("player.forward"), () => dispatch(stepBy, 1), atLast),
      iconButton("last", t("watch.next"), () => dispatch(jump, 1), atLast),
    ),
    select(
      t("player.speed"),
      SPEEDS.map((each) => [String(each), `${each}×`]),
      String(state.watch.speed),
      (each) => dispatch(setWatch, { speed: Number(each) }),
    ),
    h(
      "div.position.beside",
      {},
      scrubber(step, last, (to) => dispatch(seek, to)),
      h("span.counter", { "data-testid": "search-step" }, `${step}/${last || "–"}`),
    ),
  );
}
