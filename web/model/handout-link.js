// The fields of a link that set Write's task: which puzzles, and the code to start from.

export const MOST_HANDOUT_KILOBYTES = 20;

/** @type {Handout} */
export const NO_HANDOUT = { onExample: true, onPack: true, code: null };

/** @param {string} code */
export const fitsInLink = (code) => new TextEncoder().encode(code).length <= MOST_HANDOUT_KILOBYTES * 1024;

/**
 * @param {import("./link-fields.js").Fields} fields
 * @returns {Handout}
 */
export const readHandout = ({ texts, read, flag }) => ({
  onExample: flag("example", !texts.has("target")),
  onPack: !texts.has("example"),
  code: read("code", parseCode, "", "link.code"),
});

/**
 * A link's pack is the task, unless `example` names one puzzle.
 * @param {Handout} handout
 * @param {Pack | null} pack
 */
export const handoutFields = ({ onExample, onPack, code }, pack) => ({
  example: (pack ? !onPack : onExample) ? Number(onExample) : null,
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
