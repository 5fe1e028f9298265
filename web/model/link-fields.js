// Reads the fields of a link one by one, and notes what is wrong with each.

const MOST_QUOTED = 40;

/** @param {string} hash */
export function readFields(hash) {
  // A link copied from a sentence often takes the punctuation after it along: . , ) 。 、 ， ） and the like.
  const punctuation = /(?:[.,;:!?)。、，）；！？]|%E3%80%8[12]|%EF%BC%(?:8[19C]|9[BF])){1,3}$/i;
  const texts = new URLSearchParams(hash.replace(/^#/, "").replace(punctuation, ""));
  /** @type {Message[]} */
  const alerts = [];

  /**
   * Null if the field is absent or bad.
   * @template T
   * @param {string} name
   * @param {(text: string) => T | undefined} parse
   * @param {string} expected
   * @returns {T | null}
   */
  function read(name, parse, expected, key = "link.value") {
    const text = texts.get(name);
    if (text === null) return null;
    const value = parse(text.normalize("NFKC").trim());
    if (value === undefined) alerts.push({ key, values: { name, text: clip(text), expected } });
    return value ?? null;
  }
  /**
   * @template {string} T
   * @param {string} name
   * @param {readonly T[]} choices
   */
  const choice = (name, choices) =>
    read(name, (text) => choices.find((each) => each === text.toLowerCase()), choices.join(", "));
  /**
   * @param {string} name
   * @param {number} most
   */
  const number = (name, most) =>
    read(
      name,
      (text) => (/^\d+$/.test(text) && Number(text) <= most ? Number(text) : undefined),
      `0–${most}`,
    );
  /** @param {string} name */
  function flag(name, byDefault = false) {
    const text = choice(name, ["0", "1"]);
    return text === null ? byDefault : text === "1";
  }

  return { texts, alerts, read, choice, number, flag };
}

/** @param {string} text */
export const clip = (text) => (text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text);
