// The packs that a person has made, as link fields. The first is the one in the editor.
// They are stored in localStorage as {"version": 1, "packs": [field, ...]}.
import { parsePack } from "./pack-link.js";
import { packField } from "./pack-writing.js";

export const RECORD_NAME = "cubic8:packs";
export const VERSION = 1;
export const EMPTY_PACK = packField({ title: "", levels: [] });

/** @param {string[]} packs */
export const packsRecord = (packs) => ({ version: VERSION, packs });

/**
 * @param {{version?: unknown, packs?: unknown} | null} record
 * @returns {string[]} at least one
 */
export function readPacks(record) {
  const isSound = (/** @type {unknown} */ field) =>
    typeof field === "string" && parsePack(field)?.field === field;
  return tidied(
    record?.version === VERSION && Array.isArray(record.packs) ? record.packs.filter(isSound) : [],
  );
}

/**
 * Of the others, none is empty and none comes twice.
 * @param {string[]} packs
 */
export const tidied = ([first = EMPTY_PACK, ...others]) => [
  ...new Set([first, ...others.filter((field) => field !== EMPTY_PACK)]),
];
