// What a recorded search had done by each of its steps.

/**
 * @typedef {"frontier" | "expanded" | "seen" | "cut" | "found" | "earlier"} Status
 *
 * @typedef {object} Moment
 * @property {SearchStep} step
 * @property {Map<number, Status>} statuses of the nodes reached so far; "earlier" is in a past pass
 * @property {Map<number, number>} estimates
 * @property {number} current the node that the last step with one concerned
 * @property {number} expanded in all passes
 * @property {SearchStep | null} solution the step that found the latest
 * @property {Milestone[]} milestones
 *
 * @typedef {object} Milestone a pass or a solution
 * @property {number} index of its step
 * @property {number} [pass]
 * @property {number} [ceiling]
 * @property {number} count the boards that a pass has expanded, or a solution's rolls
 */

/** @type {Partial<Record<SearchStep["kind"], Status>>} */
const STATUS_AFTER = {
  expand: "expanded",
  seen: "seen",
  again: "seen",
  cut: "cut",
  found: "found",
  meet: "found",
  returned: "found",
};

/** @param {Recording} recording */
export const isOwn = ({ steps }) => steps[0].waiting !== undefined;

/** @param {SearchStep} step */
export const isMilestone = ({ kind }) => kind === "pass" || kind === "found" || kind === "meet";

/**
 * @param {Recording} recording
 * @param {SearchStep} step that found a solution
 */
export const rollsOf = ({ nodes }, { node = 0, twin }) =>
  nodes[node].depth + (twin === undefined ? 0 : nodes[twin].depth);

/**
 * @param {Recording} recording
 * @param {number} index
 * @returns {Moment}
 */
export function momentAt(recording, index) {
  const { steps } = recording;
  /** @type {Moment} */
  const moment = {
    step: steps[index],
    statuses: new Map([[0, "frontier"]]),
    estimates: new Map(),
    current: 0,
    expanded: 0,
    solution: null,
    milestones: [],
  };
  const { statuses, milestones } = moment;
  const hasPasses = steps.some(({ kind }) => kind === "pass");
  const first = steps.find(({ ceiling }) => ceiling !== undefined);
  let pass = { index: 0, pass: 1, ceiling: first?.ceiling, count: 0 };
  if (hasPasses) milestones.push(pass);

  steps.slice(0, index + 1).forEach((step, at) => {
    const { kind, node, twin, estimate } = step;
    if (kind === "pass") {
      for (const each of statuses.keys()) statuses.set(each, each ? "earlier" : "frontier");
      pass = { index: at, pass: pass.pass + 1, ceiling: step.ceiling, count: 0 };
      milestones.push(pass);
      moment.current = 0;
    }
    if (node === undefined) return;
    moment.current = node;
    // A search that takes the same path again leaves the board as it stood.
    if (twin !== node) statuses.set(node, STATUS_AFTER[kind] ?? "frontier");
    if (estimate !== undefined) moment.estimates.set(node, estimate);
    if (kind === "expand") {
      moment.expanded++;
      pass.count++;
      if (twin !== undefined) statuses.set(twin, "seen");
    } else if (kind === "returned") {
      if (node !== moment.solution?.node && node !== moment.solution?.twin) moment.solution = step;
    } else if (isMilestone(step)) {
      if (twin !== undefined) statuses.set(twin, "found");
      moment.solution = step;
      milestones.push({ index: at, count: rollsOf(recording, step) });
    }
  });
  return moment;
}

/**
 * A node and those above it.
 * @param {TreeNode[]} nodes
 * @param {number | null | undefined} node
 * @returns {number[]}
 */
export function pathUp(nodes, node) {
  const path = [];
  for (let each = node; typeof each === "number"; each = nodes[each].parent) path.push(each);
  return path;
}
