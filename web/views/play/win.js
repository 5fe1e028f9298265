// The result, on the board itself.
import { t } from "../../i18n/index.js";
import { helpTaken } from "../../model/game.js";
import { levelOf, levelsOf } from "../../model/progress.js";
import { firstDetour, playLevel, restart, revisit } from "../../state/game.js";
import { nextLevel, starsOfGame } from "../../state/results.js";
import { dispatch } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { waiting } from "../count.js";
import { shareResultButton, standing } from "./daily.js";
import { starRow } from "./levels.js";

/** @param {State} state */
export function win(state) {
  const { game, puzzle, solution, day, embed, saved } = state;
  const detour = firstDetour(state);
  const next = !embed && nextLevel(state);
  const isLevel = levelsOf(state).some((level) => level === levelOf(state));
  const isCutShort = state.pack !== null && state.pack.levels.length < state.pack.count;
  const isLast = isLevel && !nextLevel(state) && !isCutShort;
  const onward = isLevel || state.pack ? "play.next" : "play.toLevels";
  const { finished } = helpTaken(game);
  const extra = game.step - Number(solution?.length);
  const path = detour !== null && (detour ? t("play.detour", { extra, roll: detour }) : t("play.perfect"));
  return h(
    "div.card.won",
    {},
    solution !== null && starRow(starsOfGame(state)),
    h("h2", {}, t(headline(game), { count: game.step })),
    solution === null
      ? state.python.phase !== "failed" && h("p.note", {}, t("play.starsAwaited", { status: waiting(state) }))
      : h("p", {}, path, " ", help(game), " ", isLast && t(state.pack ? "play.lastOfPack" : "play.last")),
    day && day in saved.days && h("p.note", {}, standing(saved)),
    state.cannotStore && !finished && h("p.note", {}, t("play.notKept")),
    h(
      "div.row",
      {},
      finished
        ? button(t("play.tryYourself"), () => dispatch(restart))
        : detour && !embed
          ? button(t("play.revisit", { roll: detour }), () => dispatch(revisit, detour))
          : null,
      day &&
        !finished &&
        solution !== null &&
        !state.nextPuzzle &&
        shareResultButton(
          { date: day, puzzle, rolls: game.step, stars: starsOfGame(state) },
          { class: "primary" },
        ),
      next &&
        !(day && detour) &&
        button(t(onward), () => dispatch(playLevel, next), {
          class: !day && "primary",
        }),
    ),
  );
}

/** @param {Game} game */
function headline(game) {
  if (game.finished.includes(game.step)) return "play.finished";
  return helpTaken(game).finished ? "play.wonWithSolver" : "play.won";
}

/** @param {Game} game */
function help(game) {
  const { hints, finished } = helpTaken(game);
  if (finished) return t("play.noStars");
  if (hints) return t("play.withHints", { count: hints });
  return game.counted && t("play.withCount");
}
