// What a player needs beside the board: the target, the instruction and the counts.
import { formatDate, t } from "../../i18n/index.js";
import { seenAs } from "../../model/camera.js";
import { helpTaken, isOver } from "../../model/game.js";
import { ideaAt } from "../../model/lessons.js";
import { isLesson, levelOf } from "../../model/progress.js";
import { keyOf } from "../../model/puzzles.js";
import { ANY } from "../../model/rules.js";
import { lowest } from "../../model/saved.js";
import { hintAt, hintedRoute, isWon, uncoverCount } from "../../state/game.js";
import { timeline } from "../../state/player.js";
import { showsCount } from "../../state/results.js";
import { dispatch } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { rollCount, waitingNote } from "../count.js";
import { routePart, targetCard } from "../stage/index.js";
import { levelTitle, showLevels } from "./levels.js";

/** @param {State} state */
export function scoreboard(state) {
  const { replay, puzzle, saved, embed } = state;
  const best = lowest(saved.best, saved.helped)[keyOf(puzzle)];
  return h(
    "section.card.scoreboard",
    { "aria-label": t("view.play"), class: replay && "replay" },
    targetCard(state),
    h(
      "div.advice",
      {},
      !replay && placeInPack(state),
      h("h2", {}, replay ? t("replay.title") : title(state)),
      h("p", { role: "status" }, advice(state)),
    ),
    h(
      "div.scores",
      {},
      scores(state),
      !embed && button(t(state.pack ? "play.pack" : "play.levels"), showLevels),
    ),
    h(
      "div.aside",
      {},
      best > 0 && h("p.note", {}, t("play.best", { count: best })),
      !embed && !isWon(state) && waitingNote(state),
    ),
  );
}

/** @param {State} state */
function placeInPack(state) {
  const [{ pack }, level] = [state, levelOf(state)];
  if (!pack || !level || level.chapter) return null;
  const place = t("play.place", { number: level.number, count: pack.levels.length });
  return h("p.note.place", {}, h("span", {}, place), pack.title && h("bdi", {}, pack.title));
}

/** @param {State} state */
function title(state) {
  const level = levelOf(state);
  if (state.day) return t("daily.title", { date: formatDate(state.day) });
  return level ? levelTitle(level) : t("play.challenge");
}

/** @param {State} state */
function advice(state) {
  const { camera, puzzle, game, replay } = state;
  if (replay) return replaySummary(puzzle, replay);
  const [best, route] = [hintAt(state)?.moves[0], hintedRoute(state)];
  if (best && route)
    return [
      t("play.hintText", { direction: onScreen(camera, best) }),
      " ",
      ...routePart().inWords(state, route),
    ];
  if (isWon(state)) return !game.step && t("solve.already");
  const level = levelOf(state);
  if (level && isLesson(level)) return lesson(state, level.title);
  if (puzzle.cube) return t("play.howMarked");
  return t(puzzle.target.includes(ANY) ? "play.howOpen" : "solve.invitation");
}

/**
 * @param {Camera} camera
 * @param {string} move
 */
const onScreen = (camera, move) => t(`move.${seenAs(camera, move)}`);

/**
 * @param {State} state
 * @param {string} name
 */
function lesson({ camera, game }, name) {
  const idea = ideaAt(name, game.moves.slice(0, game.step));
  if (!idea) return t(`lesson.${name}`);
  const [first, second] = [...(idea.turns ?? "")].map((move) => onScreen(camera, move));
  return h("strong", {}, t(idea.key, { first, second }));
}

/** @param {State} state */
function scores(state) {
  const { step } = timeline(state);
  // In a replay the rolls are not the player's.
  if (state.replay) {
    return [
      h("p", {}, h("strong", {}, step), t("replay.made", { count: state.replay.moves.length })),
      h("p", {}, rollCount(state), t("play.fewest")),
    ];
  }
  const isShown = showsCount(state) || isWon(state);
  const left = isShown
    ? h("strong", { "data-testid": "rolls-left" }, hintAt(state)?.moves.length)
    : button("?", () => dispatch(uncoverCount), {
        "aria-label": t("play.uncover"),
        title: t("play.uncover"),
      });
  return [
    h("p", {}, h("strong", { "data-testid": "rolls-made" }, step), t("play.made", { count: step })),
    h("p", {}, rollCount(state), t("play.fewest")),
    h("p", { role: "status" }, left, t(isShown ? "play.left" : "play.leftCovered")),
  ];
}

/**
 * What someone else's game came to.
 * @param {Puzzle} puzzle
 * @param {Game} replay
 */
function replaySummary(puzzle, replay) {
  const whole = { ...replay, step: replay.moves.length };
  const ending = helpTaken(whole).finished ? "replay.finished" : "replay.solved";
  return t(isOver(puzzle, whole) ? ending : "replay.unfinished", { count: whole.step });
}
