import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DIFFICULTIES, VIEWS } from "../../web/model/constants.js";
import { isLesson, LEVELS } from "../../web/model/progress.js";
import { EXAMPLES } from "../../web/model/puzzles.js";
import { SOURCES } from "./sources.js";

const FROM_PYTHON = JSON.parse(process.env.CUBIC8_PAGE_DATA).WORDS;
const stringsOf = async (language) => (await import(`../../web/i18n/${language}.js`)).default;
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const english = await stringsOf("en");
const allKeys = Object.keys(english);
const code = Object.entries(SOURCES).filter(([path]) => !/^i18n\/..\.js/.test(path));
const keysNamedIn = (text) => [...text.matchAll(/(?:\bt\(|\bkey: )"(\w+\.[\w.]+)"/g)].map(([, key]) => key);

for (const language of ["zh", "ja"]) {
  test(`${language} has the keys and the values that English has`, async () => {
    const translated = await stringsOf(language);
    assert.deepEqual(Object.keys(translated).sort(), allKeys.toSorted());
    for (const key of allKeys)
      assert.deepEqual(placeholders(translated[key]), placeholders(english[key]), key);
  });
}

test("no string is missing", () => {
  const wanted = [
    ...code.flatMap(([, text]) => keysNamedIn(text)),
    ...VIEWS.map((name) => `view.${name}`),
    ...DIFFICULTIES.map((name) => `difficulty.${name}`),
    ...Object.keys(EXAMPLES).map((name) => `example.${name}`),
  ];
  assert.deepEqual(
    wanted.filter((key) => !allKeys.includes(key)),
    [],
  );
});

/** Where the members of a family, such as `move.${move}`, are named, if that is not beside its template. */
const NAMED_IN = {
  view: ["web/model/constants.js"],
  part: ["web/model/search-link.js"],
  starter: ["web/model/assignment-link.js"],
  task: ["web/model/assignment-link.js"],
  how: ["web/model/assignment-link.js"],
  step: ["web/searches.d.ts"],
  program: ["web/write.d.ts"],
  "judge.headline": ["web/judge.d.ts"],
};
const { RULES, CHOICES } = JSON.parse(process.env.CUBIC8_PAGE_DATA);
const MEMBERS = {
  colour: [...Object.values(RULES.cubes).flatMap(({ colours }) => [...colours]), RULES.gap, RULES.any],
  move: RULES.sources.flatMap(Object.keys),
  kind: Object.keys(RULES.cubes),
  difficulty: CHOICES.DIFFICULTIES,
  example: Object.keys(EXAMPLES),
  idea: [...CHOICES.METHODS, "own"],
  chapter: LEVELS.map(({ chapter }) => chapter),
  lesson: LEVELS.filter(isLesson).map(({ title }) => title),
  level: LEVELS.filter((level) => !isLesson(level)).map(({ title }) => title),
};

function isUsed(key) {
  if (key in FROM_PYTHON || code.some(([, text]) => text.includes(`"${key}"`))) return true;
  const [, family, member] = /^(.*)\.(\w+)$/.exec(key);
  const beside = code.map(([, text]) => text).filter((text) => text.includes(`\`${family}.$`));
  if (!beside.length) return false;
  if (family in MEMBERS) return MEMBERS[family].includes(member);
  const elsewhere = (NAMED_IN[family] ?? []).map((path) =>
    readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"),
  );
  return [...beside, ...elsewhere].some((text) =>
    new RegExp(`"${member}"|[{,]\\s+${member}(?:[:,]| })`).test(text),
  );
}

test("no string is unused", () => {
  assert.deepEqual(
    allKeys.filter((key) => !isUsed(key)),
    [],
  );
});

test("a template does not excuse a member that nothing names", () => {
  for (const key of allKeys) assert.equal(isUsed(key.replace(/\w+$/, "unheardOf")), false, key);
});
