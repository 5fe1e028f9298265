// The result, on the board itself.
import { t } from "../../i18n/index.js";
import { today } from "../../model/days.js";
import { helpTaken } from "../../model/game.js";
import { levelOf, levelsOf } from "../../model/progress.js";
import { askForDaily } from "../../state/daily.js";
import { firstDetour, leavePack, playLevel, restart, revisit } from "../../state/game.js";
import { nextLevel, starsOfGame } from "../../state/results.js";
import { dispatch } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { waiting } from "../count.js";
import { shareResultButton, standing } from "./daily.js";
import { starRow } from "./levels.js";

/** @param {State} state */
export function win(state) {
  const { game, puzzle, solution, day, embed, saved, pack } = state;
  const detour = firstDetour(state);
  const isCutShort = pack !== null && pack.levels.length < pack.count;
  const isLast = levelsOf(state).at(-1) === levelOf(state) && !isCutShort;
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
      : h("p", {}, path, " ", help(game), " ", isLast && t(pack ? "play.lastOfPack" : "play.last")),
    day && day in saved.days && h("p.note", {}, standing(saved)),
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
      !embed && onwardButton(state, Boolean(detour)),
    ),
  );
}

/**
 * A win always leads somewhere. Beside today's result, a roll to look at again is enough.
 * @param {State} state
 * @param {boolean} hasDetour
 */
function onwardButton(state, hasDetour) {
  const { day, pack, saved } = state;
  const props = { class: !day && "primary" };
  const daily = button(t("welcome.daily"), () => dispatch(askForDaily), props);
  if (day && day !== today() && !(today() in saved.days)) return daily;
  if (day && hasDetour) return null;
  const next = nextLevel(state);
  if (next)
    return button(
      t(pack || levelOf(state) ? "play.next" : "play.toLevels"),
      () => dispatch(playLevel, next),
      props,
    );
  return pack ? button(t("play.toLevels"), () => dispatch(leavePack), props) : day !== today() && daily;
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
