// The three ideas that the lessons teach, each after the rolls that show it.

/** @type {{lesson: string, after: RegExp, key: string, turns?: string}[]} */
const IDEAS = [
  // The two ways round the square. `turns` are the two moves of the cube that rolls twice.
  { lesson: "twice", after: /^(L|LU|LUR)$/, key: "teach.routeToRed", turns: "LD" },
  { lesson: "twice", after: /^(U|UL|ULD|ULDR)$/, key: "teach.routeToBlue", turns: "UR" },
  { lesson: "circle", after: /^(LURD(L|LU|LUR)?|ULDR)$/, key: "teach.lap" },
  { lesson: "restore", after: /^U$/, key: "teach.matching" },
];

/**
 * @param {string} title of a lesson
 * @param {string} made the moves so far
 */
export const ideaAt = (title, made) =>
  IDEAS.find(({ lesson, after }) => lesson === title && after.test(made));
