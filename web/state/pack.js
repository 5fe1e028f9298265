// Playing a pack in place of the game's own levels.
import { gameToResume } from "../model/game.js";
import { firstToWin } from "../model/progress.js";

/**
 * Where a pack opens: at its latest unfinished game, or else at the first puzzle still to be won.
 * @param {Saved} saved
 * @param {Pack} pack
 */
export function levelToResume(saved, { levels }) {
  const begun = Object.keys(saved.games)
    .map((key) => levels.find((level) => level.key === key))
    .findLast((level) => level && gameToResume(saved, level.puzzle).moves);
  return begun ?? firstToWin(saved, levels) ?? levels[0];
}
