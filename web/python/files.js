// The site's large files. Each has an address of its own, which outlasts a release that leaves it alone.

/** @type {Record<string, {path: string, size: number}>} By name. The build fills this in. */
export const FILES = JSON.parse("__FILES__");
/** Pyodide's lock file, without its long list of packages that the site does not have. */
export const LOCK = JSON.parse("__LOCK__");
export const SITE = new URL("../../", import.meta.url).href;

/** @param {string} name */
export const addressOf = (name) => SITE + FILES[name].path;
