// The state from a link, and a link from the state.

import { gameToResume, isLegal, NEW_GAME, replacing, storedGames } from "../model/game.js";
import { NO_HELP, snapshotOf } from "../model/link.js";
import { dayOf, levelOf } from "../model/progress.js";
import { draftOnShow } from "../model/puzzle-draft.js";
import { stepWithin } from "../model/rules.js";
import { openToy, setPuzzle, setView } from "./app.js";
import { dailyChoice } from "./daily.js";
import { undoableTo } from "./history.js";
import { onShow, receiveSolution, showAnswerIfMeant } from "./player.js";
import { isSameTray, storedToy, toyFrom } from "./stored-toy.js";
import { isReturning, levelToResume, openingPuzzle, resumePlay } from "./welcome.js";

/**
 * @param {State} state
 * @param {OpenedLink} opened
 * @param {Memory | null} memory what this tab left at this entry of its history, if it has been here
 * @returns {State}
 */
export function openLink(state, { link, alerts, namesPuzzle }, memory = null) {
  if (link.view === "toy") {
    const toy = namesPuzzle ? linkedToy(state.saved, link, memory) : storedToy(state.saved);
    return { ...openToy(state, toy), entry: state.entry, lang: link.lang, embed: false, alerts };
  }
  if (link.pack && !namesPuzzle)
    return openPuzzle(state, { ...link, puzzle: levelToResume(state.saved, link.pack).puzzle }, alerts, null);
  const isBare = !namesPuzzle && !link.embed && !alerts.length && ["solve", "play"].includes(link.view);
  if (!isBare) return openPuzzle(state, link, alerts, memory?.game ?? null);
  const next = openPuzzle(state, { ...link, puzzle: openingPuzzle(state.saved) }, alerts, null);
  if (link.view === "solve") return { ...next, isWelcome: true };
  return isReturning(state.saved) ? { ...resumePlay(next), entry: state.entry } : next;
}

/**
 * Back, Forward or a link in a tab that is open. Undo can return to what it replaces.
 * @param {State} state
 * @param {OpenedLink} opened
 * @param {Memory | null} memory
 */
export const followLink = (state, opened, memory = null) =>
  undoableTo(openLink(state, opened, memory), snapshotOf(state));

/**
 * The toy on the desk does not go back with the history, so there the stored place stands.
 * @param {Saved} saved
 * @param {Link} link
 * @param {Memory | null} memory
 * @returns {Toy}
 */
function linkedToy(saved, { puzzle, draft, moves, step }, memory) {
  const linked = toyFrom({ puzzle, draft, path: moves || null, step: draft ? 0 : (step ?? 0) });
  const stored = storedToy(saved, draftOnShow(linked).cube);
  const toy = memory && isSameTray(stored, linked) ? stored : linked;
  return { ...toy, mode: !draft && step !== null ? "guide" : "tray" };
}

/**
 * @param {State} state
 * @param {Link} link
 * @param {Message[]} alerts
 * @param {Game | null} remembered
 * @returns {State}
 */
function openPuzzle(state, link, alerts, remembered) {
  const { pack, levelNumber, moves, draft, lang, embed, searches } = link;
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
    assignment: link.assignment ?? state.assignment,
  };
  if (link.view === "play") return openGame(next, link, remembered);
  const watching = showAnswerIfMeant({ ...next, path: moves || null, step: link.step ?? 0 });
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
  const { pack, puzzle, draft, view, day, lang, embed, searches, assignment, path, step } = onShow(state);
  const isRepeat = levelOf(state) !== levelOf({ ...state, levelNumber: null });
  const levelNumber = isRepeat ? state.levelNumber : null;
  const link = { pack, levelNumber, puzzle, draft, view, day, lang, embed, searches, assignment };
  if (view === "toy") {
    // A step opens the guide, which a tap on a cube does not leave for good. Python's moves are left out.
    const isInGuide = !draft && (state.toy.mode === "guide" || typeof state.toy.mode === "number");
    const place = {
      moves: path === state.toy.solution ? "" : (path ?? ""),
      step: isInGuide ? step : null,
    };
    return { ...link, ...place, pack: null, help: NO_HELP };
  }
  if (view !== "play") return { ...link, moves: path ?? "", step: step || null, help: NO_HELP };
  const game = state.replay ?? state.game;
  return { ...link, moves: game.moves, step: game.step === game.moves.length ? null : game.step, help: game };
}
