// Reading the routes that Python gives.

/**
 * Where the cube stands after this many rolls of the whole tray.
 * @param {Route} route
 * @param {number} step
 */
export const cellAfter = (route, step) => route.findLast(([roll]) => roll <= step)?.[1];
