// Playing a game: rolls, going back, and help. Every change is kept with the saved data.
import { MOST_MOVES } from "../model/constants.js";
import { isOver, NEW_GAME, replacing, rollsFrom, storedGames, union, withEarlier } from "../model/game.js";
import { originOf } from "../model/link.js";
import { firstToWin, LEVELS } from "../model/progress.js";
import { keyOf } from "../model/puzzles.js";
import { legalMoves, shows } from "../model/rules.js";
import { MOST_GAMES, withLatest } from "../model/saved.js";
import { replacePuzzle, setView } from "./app.js";
import { dailyChoice } from "./daily.js";
import { newEntry } from "./history.js";
import { timeline } from "./player.js";
import { recordWin } from "./results.js";

/** @param {State} state */
export const isWon = (state) => shows(timeline(state).board, state.puzzle.target);

/**
 * What Python has said of a board, by default the one in play.
 * @param {State} state
 * @returns {Hint | undefined}
 */
export const hintAt = (state, board = timeline(state).board) => state.hints[board.join()];

/**
 * The route of the cube that a hint marks, with its rolls numbered as the game's would be.
 * @param {State} state
 * @returns {Route | undefined}
 */
export function hintedRoute(state) {
  const route = state.asked === "hint" && !state.replay ? hintAt(state)?.route : null;
  return route?.map(([roll, cell, colour]) => [roll && roll + state.game.step, cell, colour]);
}

/**
 * Whatever moves a change would lose, those that another tab has made too, become an earlier game.
 * @param {State} state
 * @param {Partial<Game>} changes
 * @param {Game[]} others in the order in which they are to come back
 * @returns {State}
 */
function setGame(state, changes, others = withEarlier(state.game)) {
  if (state.replay) return state;
  const changed = { ...state.game, ...changes };
  // A pack's link can be long, so the games that were won do not keep it.
  const origin = isOver(state.puzzle, changed) ? "" : originOf(placeOf(state));
  const game = replacing({ ...changed, origin }, [...others, ...storedGames(state.saved, state.puzzle)]);
  const games = withLatest(state.saved.games, { [keyOf(state.puzzle)]: game });
  const isPastLimit = !(keyOf(state.puzzle) in state.saved.games) && Object.keys(games).length > MOST_GAMES;
  const alerts = isPastLimit ? [{ key: "game.tooManyGames", values: { most: MOST_GAMES } }] : state.alerts;
  return { ...state, playing: false, asked: null, alerts, game, saved: { ...state.saved, games } };
}

/** @param {State} state whose pack may be left over from another puzzle */
function placeOf({ pack, levelNumber, puzzle, day }) {
  const isInPack = pack?.levels.some(({ key }) => key === keyOf(puzzle));
  return { pack: isInPack ? pack : null, levelNumber, puzzle, day };
}

/**
 * @param {State} state
 * @param {string} move
 * @returns {State}
 */
export function rollCube(state, move) {
  if (state.replay) return { ...state, toast: { key: "replay.notYours" } };
  return isWon(state) ? state : addRoll(state, move);
}

/**
 * Leave Solve for a game of its puzzle.
 * @param {State} state
 * @param {string} move
 */
export const beginGame = (state, move) =>
  addRoll(setGame({ ...setView(state, "play"), replay: null }, NEW_GAME), move);

/**
 * @param {State} state
 * @param {string} move
 * @returns {State}
 */
function addRoll(state, move) {
  const { board, moves, step } = timeline(state);
  if (!(move in legalMoves(board))) return state;
  if (step === MOST_MOVES) return refuseMoves(state);
  const next = setGame(state, {
    finished: finishedSoFar(state.game),
    moves: moves.slice(0, step) + move,
    step: step + 1,
  });
  return isWon(next) ? recordWin(next) : next;
}

/** @param {Game} game whose rolls past the step are about to be replaced */
const finishedSoFar = ({ step, finished }) => finished.filter((roll) => roll <= step);

/** @param {State} state */
export const undo = (state) =>
  state.game.step
    ? setGame(state, { step: state.game.step - 1 })
    : state.game.moves
      ? state
      : resumeEarlier(state);

/** @param {State} state */
export const redo = (state) =>
  state.game.step < state.game.moves.length ? setGame(state, { step: state.game.step + 1 }) : state;

/** @param {State} state */
export const rewind = (state) => (state.game.step ? setGame(state, { step: 0 }) : state);

/** @param {State} state */
export const restart = (state) => ({ ...setGame(state, NEW_GAME), alerts: [] });

/**
 * The present game goes last, so that each earlier one comes round in turn.
 * @param {State} state
 */
export function resumeEarlier(state) {
  const [present, next, ...rest] = withEarlier(state.game);
  return next ? setGame(state, next, [...rest, present]) : state;
}

/**
 * Back from someone else's moves to the player's own game, as they left it.
 * @param {State} state
 * @returns {State}
 */
export const leaveReplay = (state) => ({
  ...newEntry(state),
  replay: null,
  playing: false,
  nextPuzzle: state.day ? dailyChoice(state.day, true) : null,
});

/**
 * The board has come to rest while Finish plays.
 * @param {State} state
 */
export const finishOn = (state) => ({ ...redo(state), playing: state.game.step < state.game.moves.length });

/**
 * @param {State} state
 * @param {"hint" | "finish"} asked
 */
export const askFor = (state, asked) =>
  isWon(state) || state.replay ? state : giveHelp({ ...state, playing: false, asked });

/** @param {State} state */
export const uncoverCount = (state) => setGame(state, { counted: true });

/**
 * The setting is for games to come. In one that is under way, it uncovers the count as the button does.
 * @param {State} state
 * @param {boolean} showLeft
 * @returns {State}
 */
export function setShowLeft(state, showLeft) {
  const next = { ...state, saved: { ...state.saved, showLeft } };
  return showLeft && state.game.moves && !isWon(state) ? uncoverCount(next) : next;
}

/**
 * A level that is already won on the board begins again.
 * @param {State} state
 * @param {Level} level
 */
export function playLevel(state, { puzzle, number }) {
  const next = { ...replacePuzzle(state, puzzle), levelNumber: number, replay: null };
  return isWon(next) ? restart(next) : next;
}

/** @param {State} state */
export const leavePack = (state) =>
  playLevel({ ...state, pack: null }, firstToWin(state.saved, LEVELS) ?? LEVELS[0]);

/**
 * What was asked for is given once Python has answered. A hint is help from the moment that it shows.
 * @param {State} state
 * @returns {State}
 */
function giveHelp(state) {
  const hint = hintAt(state);
  if (!state.asked || !hint) return state;
  if (state.asked === "finish") return finish(state, hint.moves);
  const hinted = union(state.game.hinted, [state.game.step + 1]);
  return { ...setGame(state, { hinted }), asked: "hint" };
}

/**
 * Go back to before a roll, keeping the later ones for Redo, and show what was best there.
 * @param {State} state
 * @param {number} roll
 */
export const revisit = (state, roll) => askFor(setGame(state, { step: roll - 1 }), "hint");

/**
 * @param {State} state
 * @param {Board[]} boards
 * @param {Hint[]} hints one for each
 */
export function receiveHints(state, boards, hints) {
  const byBoard = Object.fromEntries(boards.map((board, index) => [board.join(), hints[index]]));
  return giveHelp({ ...state, hints: { ...state.hints, ...byBoard } });
}

/**
 * @param {State} state
 * @param {string} rest the moves from the board in play to the target
 * @returns {State}
 */
function finish(state, rest) {
  const { step } = state.game;
  const moves = state.game.moves.slice(0, step) + rest;
  if (moves.length > MOST_MOVES) return refuseMoves(state);
  const finished = [...finishedSoFar(state.game), ...rollsFrom(step + 1, moves.length)];
  return { ...setGame(state, { moves, finished }), playing: true };
}

/**
 * The number of the first roll that led away from the target: 0 if none did, and null until known.
 * @param {State} state
 */
export function firstDetour(state) {
  const { boards, step } = timeline(state);
  for (let roll = 1; roll <= step; roll++) {
    const [before, after] = [hintAt(state, boards[roll - 1]), hintAt(state, boards[roll])];
    if (!before || !after) return null;
    if (after.moves.length > before.moves.length) return roll;
  }
  return 0;
}

/**
 * @param {State} state
 * @returns {State}
 */
const refuseMoves = (state) => ({
  ...state,
  asked: null,
  alerts: [{ key: "game.tooManyMoves", values: { most: MOST_MOVES } }],
});
