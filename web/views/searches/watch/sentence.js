// One plain sentence for a step.
import { t } from "../../../i18n/index.js";
import { pathUp, rollsOf } from "../../../model/recording.js";
import { MOST_BOARDS } from "../../../model/textbook.js";

/**
 * @param {string} method
 * @param {WatchedRun} run
 */
export function sentence(method, { recording, moment }) {
  const { kind, node = 0, twin, estimate = 0, ceiling = 0, answer = "" } = moment.step;
  const { depth, move, backward } = recording.nodes[node];
  const rivals =
    method === "astar" && kind === "expand" ? waitingWithTotal({ recording, moment }, depth + estimate) : 0;
  const counts = {
    expand: rivals + 1,
    goals: moment.step.count,
    found: depth,
    meet: rollsOf(recording, moment.step),
    returned: moment.expanded,
    full: MOST_BOARDS,
  };
  return t(`step.${rivals ? "expandTied" : wordingOf(method, moment.step, backward)}`, {
    depth,
    estimate,
    ceiling,
    answer,
    total: depth + estimate,
    path: pathUp(recording.nodes, node)
      .map((each) => recording.nodes[each].move)
      .reverse()
      .join(""),
    move: move && t(`move.${move}`),
    other: twin === undefined ? 0 : recording.nodes[twin].depth,
    pass: moment.milestones.at(-1)?.pass ?? 1,
    count: Reflect.get(counts, kind) ?? 0,
  });
}

/**
 * How many boards of the frontier have this total.
 * @param {Pick<WatchedRun, "recording" | "moment">} run
 * @param {number} total
 */
const waitingWithTotal = ({ recording, moment }, total) =>
  [...moment.estimates].filter(
    ([node, estimate]) =>
      moment.statuses.get(node) === "frontier" && recording.nodes[node].depth + estimate === total,
  ).length;

/**
 * A sentence claims only what the recording shows, or what the textbook's code is known to do.
 * @param {string} method
 * @param {SearchStep} step
 * @param {boolean} isBackward
 */
function wordingOf(method, { kind, estimate, ceiling, answer }, isBackward) {
  if (method === "own" && kind in OWN_WORDING) return OWN_WORDING[kind];
  switch (kind) {
    case "start":
      return ceiling === undefined ? kind : "startCeiling";
    case "add":
      return estimate === undefined ? kind : "addEstimate";
    case "returned":
      return answer === undefined ? "nothing" : answer ? kind : "noRolls";
    case "expand":
      return isBackward ? "expandBackward" : (EXPANDING[method] ?? kind);
    default:
      return kind;
  }
}

/** @type {Record<string, string>} The user's reasons are not known, so these give none. */
const OWN_WORDING = { goals: "ownGoals", lower: "ownLower", pass: "ownPass" };

/** @type {Record<string, string>} */
const EXPANDING = {
  bfs: "expandOldest",
  bidirectional: "expandForward",
  dfs: "expandUnder",
  idastar: "expandUnder",
  astar: "expandSmallest",
};
