// The recording of the textbook search on show.
import {
  isWatching,
  receiveRecording,
  recordingOf,
  textbookSource,
  watchedPuzzle,
} from "../../state/watch.js";

/** @type {Need[]} */
export const needs = [
  {
    when(state) {
      const source = isWatching(state) && !recordingOf(state) && textbookSource(state);
      return source ? { op: "watch.record_source", args: { source, puzzle: watchedPuzzle(state) } } : null;
    },
    done: receiveRecording,
  },
];
