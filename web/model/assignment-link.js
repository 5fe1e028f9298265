// The fields of a link that set Write's assignment. `cubic8 grade --handout` reads the same ones.

export const MOST_HANDOUT_KILOBYTES = 20;

/** @type {Record<string, CodeKind>} What each starter asks for. */
export const ASKS = {
  heuristic: "heuristic",
  bfs: "search",
  bidirectional: "search",
  dfs: "search",
  idastar: "search",
  astar: "search",
  both: "both",
  judge: "judge",
};
const STARTERS = Object.keys(ASKS);

/** @type {Assignment} */
export const FIRST_ASSIGNMENT = { starter: "heuristic", pack: null, puzzle: null, code: null };

/** @param {string} code */
export const fitsInLink = (code) => new TextEncoder().encode(code).length <= MOST_HANDOUT_KILOBYTES * 1024;

/**
 * A link's pack is what is set, unless `example` chooses between its puzzle and the usual ones.
 * @param {Fields} fields
 * @param {Pack | null} pack
 * @param {Puzzle} puzzle
 * @returns {Assignment}
 */
export function readAssignment({ texts, read, choice, flag }, pack, puzzle) {
  const named = choice("starter", STARTERS) ?? STARTERS[0];
  const ask = choice("ask", ["heuristic", "search", "both"]) ?? ASKS[named];
  const isOnPack = pack && !texts.has("example");
  return {
    starter: [named, ...STARTERS].filter((starter) => ASKS[starter] === ask)[0],
    pack: isOnPack ? pack : null,
    puzzle: isOnPack || flag("example", !texts.has("target")) ? null : puzzle,
    code: read("code", parseCode, "", "link.code"),
  };
}

/** @param {Assignment} assignment whose pack or puzzle stands in the link's usual fields */
export const assignmentFields = ({ starter, pack, puzzle, code }) => ({
  [starter === "both" ? "ask" : "starter"]: starter === STARTERS[0] ? null : starter,
  example: pack || puzzle ? null : 1,
  code: code === null ? null : writeCode(code),
});

/**
 * The length comes first, since a link that was cut short would otherwise give half a program.
 * @param {string} code
 */
function writeCode(code) {
  const bytes = new TextEncoder().encode(code);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${bytes.length}-${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} text */
function parseCode(text) {
  const [, length, base64] = /^(\d+)-([\w-]*)$/.exec(text) ?? [];
  if (!length || Number(length) > MOST_HANDOUT_KILOBYTES * 1024) return undefined;
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    const code = new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
    return bytes.length === Number(length) ? code : undefined;
  } catch {
    return undefined;
  }
}
