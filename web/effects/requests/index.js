// What the page needs from Python follows from the state. A request that no longer follows is
// cancelled, so a reply to an outdated question never arrives.
import { keyOf } from "../../model/puzzles.js";
import { ask } from "../../python/client.js";
import { refuse, replacePuzzle, set } from "../../state/app.js";
import { receiveDaily } from "../../state/daily.js";
import { receiveSolution } from "../../state/player.js";
import { dispatch } from "../../state/store.js";

/** @type {Map<Need, {request: PythonRequest, cancel: () => void}>} */
const underWay = new Map();

/**
 * @param {State} state
 * @param {Need[]} needs
 */
export function requestWhatIsNeeded(state, needs) {
  for (const need of needs) {
    const request = need.when(state);
    const current = underWay.get(need);
    if (request && current && isSame(request, current.request)) continue;
    current?.cancel();
    underWay.delete(need);
    if (request) underWay.set(need, { request, cancel: begin(need, request) });
  }
}

/**
 * @param {Need} need
 * @param {PythonRequest} request
 */
function begin(need, request) {
  const { done, failed = refuse, progressed, delay } = need;
  let cancel = () => {};
  const send = () => {
    cancel = ask({
      ...request,
      done(result) {
        underWay.delete(need);
        dispatch(done, result, request.args);
      },
      failed: (message) => dispatch(failed, message),
      progressed: progressed && ((progress) => dispatch(progressed, progress)),
    });
  };
  if (delay) cancel = clearTimeout.bind(null, setTimeout(send, delay));
  else send();
  return () => cancel();
}

/**
 * The state is never changed in place, so identity spares comparing its large values.
 * @param {PythonRequest} one
 * @param {PythonRequest} other
 */
const isSame = ({ op, args }, other) =>
  op === other.op &&
  Object.keys({ ...args, ...other.args }).every(
    (name) =>
      args[name] === other.args[name] || JSON.stringify(args[name]) === JSON.stringify(other.args[name]),
  );

/**
 * Counts the solutions of the first of these puzzles that has no count yet.
 * @param {(state: State) => Puzzle[]} puzzlesOf
 * @returns {Need}
 */
export const counting = (puzzlesOf) => ({
  when(state) {
    const puzzle = puzzlesOf(state).find((each) => !state.counts[keyOf(each)]);
    return puzzle ? { op: "puzzles.solutions", args: { puzzle } } : null;
  },
  done: (state, count, { puzzle }) => set(state, { counts: { ...state.counts, [keyOf(puzzle)]: count } }),
});

// What every view needs: the puzzle's solution, and any new puzzle that Python must choose.

/** @type {Need[]} */
export const PUZZLE_NEEDS = [
  {
    when: ({ solution, puzzle }) => solution === null && { op: "puzzles.solve", args: { puzzle } },
    done: receiveSolution,
  },
  {
    when: ({ nextPuzzle }) => nextPuzzle && requestFor(nextPuzzle),
    done: (state, puzzle) =>
      state.nextPuzzle?.kind === "daily"
        ? receiveDaily(state, puzzle, state.nextPuzzle)
        : replacePuzzle(state, puzzle),
  },
];

/**
 * @param {PuzzleChoice} choice
 * @returns {PythonRequest}
 */
function requestFor(choice) {
  const { kind, ...args } = choice;
  return {
    op: `puzzles.${kind}`,
    args: choice.kind === "daily" ? { date: choice.date } : args,
  };
}
