import assert from "node:assert/strict";
import { test } from "node:test";
import { DIFFICULTIES, VIEWS } from "../../web/model/constants.js";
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

test("no string is unused", () => {
  const text = code.map(([, each]) => each).join();
  const isUsed = (key) => text.includes(`"${key}"`) || text.includes(`\`${key.replace(/\w+$/, "")}$`);
  assert.deepEqual(
    allKeys.filter((key) => !(isUsed(key) || key in FROM_PYTHON)),
    [],
  );
});
