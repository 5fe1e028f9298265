// The search that is running, and the work at each split.
import {
  compareOf,
  isComparing,
  pendingTrials,
  receiveResult,
  searchDepth,
  setCompare,
  splitQuestion,
  splitsOf,
} from "../../state/compare.js";

/** @type {Need[]} */
export const needs = [
  {
    when(state) {
      const [trial] = isComparing(state) || compareOf(state).isAsked ? pendingTrials(state) : [];
      return (
        trial && {
          op: "searches.search",
          args: { puzzle: state.puzzle, method: trial.method, options: trial.options },
        }
      );
    },
    progressed: receiveResult,
    done: receiveResult,
  },
  {
    when: (state) =>
      isComparing(state) &&
      state.solution !== null &&
      !splitsOf(state) && {
        op: "searches.splits",
        args: { puzzle: state.puzzle, rolls: searchDepth(state), backward: state.searches.options.backward },
      },
    done: (state, splits) => setCompare(state, { splits: { ...splits, question: splitQuestion(state) } }),
  },
];
