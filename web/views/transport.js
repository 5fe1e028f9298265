// What stands under the board: the player's buttons, scrubber, speed and list of moves.
import { say, t } from "../i18n/index.js";
import { ARROWS, seenAs } from "../model/camera.js";
import { today } from "../model/days.js";
import { whatIsMissing } from "../model/puzzle-draft.js";
import { legalMoves, shows } from "../model/rules.js";
import { set } from "../state/app.js";
import { askForDaily } from "../state/daily.js";
import { showsOwnCubes } from "../state/editor.js";
import { SPEEDS, seek, shownMoves, stepBy, timeline, togglePlaying } from "../state/player.js";
import { dispatch } from "../state/store.js";
import { isReturning, puzzleInProgress, resumePlay } from "../state/welcome.js";
import { button, iconButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { scrubber } from "../ui/scrubber.js";
import { waiting } from "./count.js";

const MOVES_A_PAGE = 100; // a link can hold a path of thousands

/**
 * The cube to roll next, for someone who goes one roll at a time.
 * @param {State} state
 */
export function nextRoll(state) {
  const { moves, step, board } = timeline(state);
  const move = moves[step];
  const isStepping = !state.playing && (step > 0 || showsOwnCubes(state));
  return move && isStepping ? { cell: legalMoves(board)[move], sign: ARROWS[move] } : null;
}

/** @param {State} state */
export function transport(state) {
  const { moves, step } = timeline(state);
  const last = moves.length;
  const atFirst = { "aria-disabled": step === 0 };
  const atLast = { "aria-disabled": step === last };
  const [icon, label] = state.playing ? ["pause", t("player.pause")] : ["play", t("player.play")];
  const isFollowed = showsOwnCubes(state);
  return h(
    "div.transport",
    { class: isFollowed && "followed" },
    iconButton("back", t("player.back"), () => dispatch(stepBy, -1), atFirst),
    iconButton(icon, label, () => dispatch(togglePlaying), { id: "play" }),
    isFollowed
      ? nextButton(state)
      : iconButton("forward", t("player.forward"), () => dispatch(stepBy, 1), atLast),
    scrubber(step, last, (to) => dispatch(seek, to)),
    h("span.counter", {}, `${step}/${shownMoves(state)?.length ?? "–"}`),
    select(
      t("player.speed"),
      SPEEDS.map((speed) => [String(speed), `${speed}×`]),
      String(state.speed),
      (speed) => dispatch(set, { speed: Number(speed) }),
    ),
    moveList(moves, step, state.camera),
  );
}

/** @param {State} state */
function nextButton(state) {
  const { moves, step, board } = timeline(state);
  const way = moves[step] && seenAs(state.camera, moves[step]);
  const isHome = shows(board, state.puzzle.target);
  const words = way
    ? t("player.next", { step: step + 1, last: moves.length, direction: t(`move.${way}`) })
    : shownMoves(state) === null
      ? h("small", {}, waiting(state))
      : t(isHome ? "board.solved" : "player.forward");
  return button([way && h("b", { "aria-hidden": true }, ARROWS[way]), words], () => dispatch(stepBy, 1), {
    id: "next-roll",
    class: way && "primary",
    "aria-disabled": !moves[step],
  });
}

/**
 * @param {string} moves
 * @param {number} step
 * @param {Camera} camera
 */
function moveList(moves, step, camera) {
  const first = Math.floor(Math.max(0, step - 1) / MOVES_A_PAGE) * MOVES_A_PAGE;
  return h(
    "div.moves",
    {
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
      return button([ARROWS[way], h("small", {}, number)], choose, {
        "aria-label": t("player.roll", { step: number, direction: t(`move.${way}`) }),
        "aria-current": number === step && "step",
        class: number <= step && "made",
        // One tab stop is enough: the arrow keys step through the list.
        tabindex: number === Math.max(1, step) ? 0 : -1,
      });
    }),
  );
}

let scrolledToStep = 0;

/**
 * @param {HTMLElement} list
 * @param {number} step
 */
function keepInSight(list, step) {
  if (scrolledToStep === step) return; // leave the user's own scrolling be
  scrolledToStep = step;
  const current = /** @type {HTMLElement | null} */ (list.querySelector('[tabindex="0"]'));
  if (!current) return;
  list.scrollTo(
    current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2,
    current.offsetTop - list.clientHeight / 2,
  );
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
}

// An invitation takes their place until the answer is asked for.

/** @param {PuzzleDraft} draft */
export const missingWords = (draft) => whatIsMissing(draft).map(say).join(" ");

/** @param {State} state */
export function invitation(state) {
  if (state.draft)
    return h("p.invitation", { role: "status" }, showsOwnCubes(state) && missingWords(state.draft));
  if (!state.isWelcome) return h("p.invitation", {}, t("solve.invitation"));
  const { saved } = state;
  const hasGame = puzzleInProgress(saved) !== null;
  return h(
    "p.invitation",
    {},
    !isReturning(saved) && h("span", {}, t("solve.invitation")),
    hasGame && button(t("welcome.game"), () => dispatch(resumePlay), { class: "primary" }),
    button(t(today() in saved.days ? "welcome.dailyDone" : "welcome.daily"), () => dispatch(askForDaily), {
      class: isReturning(saved) && !hasGame && "primary",
      "aria-busy": state.nextPuzzle?.kind === "daily",
    }),
  );
}
