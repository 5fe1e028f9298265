// The puzzle of the day. Only Python knows it, so a date counts once Python has named its puzzle.
import { today } from "../model/days.js";
import { helpTaken, isOver, replacing, storedGames } from "../model/game.js";
import { keyOf } from "../model/puzzles.js";
import { editPuzzle, setPuzzle, setView } from "./app.js";
import { keepLowest } from "./results.js";

/**
 * @param {string} date
 * @param {boolean} isOnShow whether the page has opened it already, from a link's word alone
 * @returns {PuzzleChoice}
 */
export const dailyChoice = (date, isOnShow) => ({ kind: "daily", date, isOnShow, askedOn: today() });

/**
 * @param {State} state
 * @returns {State}
 */
export const askForDaily = (state) => ({ ...state, nextPuzzle: dailyChoice(today(), false) });

/**
 * A daily that is opened on its day counts for that day, whenever it is won. It may have been
 * won already, while Python was on its way.
 * @param {State} state
 * @param {Puzzle} puzzle
 * @param {{date: string, isOnShow: boolean, askedOn: string}} choice
 * @returns {State}
 */
export function receiveDaily(state, puzzle, { date, isOnShow, askedOn }) {
  // A draft that was begun while Python was on its way stays on top.
  const opened = isOnShow ? { ...setPuzzle(state, puzzle), draft: state.draft } : openInPlay(state, puzzle);
  const next = { ...opened, day: date };
  if (next.replay || askedOn !== date) return next;
  const games = storedGames(next.saved, puzzle);
  const wins = games
    .map((game) => ({ ...game, step: game.moves.length }))
    .filter((game) => isOver(puzzle, game) && !helpTaken(game).finished);
  const dailies = { ...next.saved.dailies, [date]: keyOf(puzzle) };
  const begun = { ...next, saved: { ...next.saved, dailies } };
  if (!wins.length) return begun;
  const [best] = wins.toSorted((one, other) => one.step - other.step);
  const showsWin = !isOnShow && !next.game.moves;
  return keepLowest(showsWin ? { ...begun, game: replacing(best, games) } : begun, "days", date, best.step);
}

/**
 * @param {State} state
 * @param {Puzzle} puzzle
 * @returns {State}
 */
const openInPlay = (state, puzzle) => ({ ...setView(editPuzzle(state, puzzle), "play"), replay: null });
