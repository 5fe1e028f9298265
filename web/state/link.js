// The state from a link, and a link from the state.

import { gameToResume, isLegal, NEW_GAME, replacing, storedGames } from "../model/game.js";
import { NO_HELP, snapshotOf } from "../model/link.js";
import { dayOf, levelOf } from "../model/progress.js";
import { stepWithin } from "../model/rules.js";
import { setPuzzle, setView } from "./app.js";
import { dailyChoice } from "./daily.js";
import { undoableTo } from "./history.js";
import { receiveSolution, showAnswerIfMeant } from "./player.js";
import { isReturning, levelToResume, openingPuzzle, resumePlay } from "./welcome.js";

/**
 * @param {State} state
 * @param {OpenedLink} opened
 * @param {Game | null} remembered the game that this tab was playing at this entry of its history
 * @returns {State}
 */
export function openLink(state, { link, alerts, namesPuzzle }, remembered = null) {
  if (link.pack && !namesPuzzle)
    return openPuzzle(state, { ...link, puzzle: levelToResume(state.saved, link.pack).puzzle }, alerts, null);
  const isBare = !namesPuzzle && !link.embed && !alerts.length && ["solve", "play"].includes(link.view);
  if (!isBare) return openPuzzle(state, link, alerts, remembered);
  const next = openPuzzle(state, { ...link, puzzle: openingPuzzle(state.saved) }, alerts, null);
  if (link.view === "solve") return { ...next, isWelcome: true };
  return isReturning(state.saved) ? { ...resumePlay(next), entry: state.entry } : next;
}

/**
 * Back, Forward or a link in a tab that is open. Undo can return to what it replaces.
 * @param {State} state
 * @param {OpenedLink} opened
 * @param {Game | null} remembered
 */
export const followLink = (state, opened, remembered = null) =>
  undoableTo(openLink(state, opened, remembered), snapshotOf(state));

/**
 * @param {State} state
 * @param {Link} link
 * @param {Message[]} alerts
 * @param {Game | null} remembered
 * @returns {State}
 */
function openPuzzle(state, link, alerts, remembered) {
  const { pack, levelNumber, moves, draft, lang, embed, searches, handout } = link;
  const shown = setView(setPuzzle(state, link.puzzle), link.view);
  const next = {
    ...shown,
    entry: state.entry,
    pack,
    levelNumber,
    draft,
    asked: null,
    replay: null,
    day: link.day ?? dayOf(shown.saved, link.puzzle),
    // Only Python knows a day's puzzle. The link's own can be played until it has answered.
    nextPuzzle: link.day ? dailyChoice(link.day, true) : null,
    lang,
    embed,
    alerts,
    searches,
    handout,
  };
  if (link.view === "play") return openGame(next, link, remembered);
  const watching = showAnswerIfMeant({
    ...next,
    path: moves || null,
    step: link.step ?? 0,
    showsAnswer: false,
  });
  return next.solution === null ? watching : receiveSolution(watching, next.solution);
}

/**
 * A link never changes a game. It shows the player's own as that stands, and any other moves as a replay.
 * @param {State} state
 * @param {Link} link
 * @param {Game | null} remembered
 * @returns {State}
 */
function openGame(state, link, remembered) {
  const { puzzle, moves, help } = link;
  const game = gameToResume(state.saved, puzzle);
  if (!moves) return { ...state, game };
  const { step, alerts } = stepWithin(link.step ?? moves.length, moves);
  const next = { ...state, alerts: [...state.alerts, ...alerts] };
  const games = storedGames(state.saved, puzzle);
  // The game at an entry of the history may have gone on since, or have met a storage that is blocked.
  const own =
    remembered && isLegal(puzzle, remembered)
      ? (games.find((each) => each.moves.startsWith(moves)) ?? remembered)
      : games.slice(0, 1).find((each) => each.moves === moves && each.step === step);
  return own
    ? { ...next, game: replacing(own, games) }
    : { ...next, game, replay: { ...NEW_GAME, ...help, moves, step } };
}

/**
 * The state, as far as an address holds it.
 * @param {State} state
 * @returns {Link}
 */
export function linkOf(state) {
  const { pack, puzzle, draft, view, day, lang, embed, searches, handout, path, step } = state;
  const isRepeat = levelOf(state) !== levelOf({ ...state, levelNumber: null });
  const levelNumber = isRepeat ? state.levelNumber : null;
  const link = { pack, levelNumber, puzzle, draft, view, day, lang, embed, searches, handout };
  if (view !== "play") return { ...link, moves: path ?? "", step: step || null, help: NO_HELP };
  const game = state.replay ?? state.game;
  return { ...link, moves: game.moves, step: game.step === game.moves.length ? null : game.step, help: game };
}
