import assert from "node:assert/strict";
import { test } from "node:test";
import { DIFFICULTIES, VIEWS } from "../../web/model/constants.js";
import { EXAMPLES } from "../../web/model/puzzles.js";
import { closureOf, SOURCES } from "./sources.js";

const wordings = Object.entries(JSON.parse(process.env.CUBIC8_PAGE_DATA)).filter(([name]) =>
  name.endsWith("_WORDS"),
);
const FROM_PYTHON = Object.assign({}, ...wordings.map(([, words]) => words));

const stringsOf = async (language, part) => (await import(`../../web/i18n/${language}/${part}.js`)).default;
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const parts = Object.keys(SOURCES).flatMap((path) => /^i18n\/en\/(.+)\.js$/.exec(path)?.[1] ?? []);
const load = async (language) =>
  Object.fromEntries(await Promise.all(parts.map(async (part) => [part, await stringsOf(language, part)])));
const merged = (byPart) => Object.assign({}, ...Object.values(byPart));
const english = await load("en");
const allKeys = Object.keys(merged(english));
const code = Object.entries(SOURCES).filter(([path]) => !/^i18n\/.*\//.test(path));
const keysNamedIn = (text) => [...text.matchAll(/(?:\bt\(|\bkey: )"(\w+\.[\w.]+)"/g)].map(([, key]) => key);

for (const language of ["zh", "ja"]) {
  test(`${language} has the keys and the values that English has`, async () => {
    const translated = await load(language);
    const ownKeys = (strings) => Object.keys(strings).filter((key) => !(key in FROM_PYTHON));
    for (const part of parts)
      assert.deepEqual(ownKeys(translated[part]).sort(), ownKeys(english[part]).sort(), part);
    const all = merged(translated);
    assert.deepEqual(Object.keys(all).sort(), allKeys.toSorted());
    for (const key in all) assert.deepEqual(placeholders(all[key]), placeholders(merged(english)[key]), key);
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

test("a part uses only the strings that load with it", () => {
  const entries = [...SOURCES["views/parts.js"].matchAll(/(\w+): \(\) => import\("\.\/(.+)"\)/g)];
  assert.ok(entries.length > VIEWS.length);
  for (const [, part, path] of entries) {
    const view = VIEWS.find((name) => path.startsWith(`${name}/`));
    const loaded = { ...english.common, ...english[view], ...english[part] };
    const texts = ["main.js", `views/${path}`].flatMap(closureOf).map((each) => SOURCES[each]);
    assert.deepEqual(
      allKeys.filter((key) => !(key in loaded) && texts.some((text) => text.includes(`"${key}"`))),
      [],
      part,
    );
  }
});

test("no string is unused", () => {
  const text = code.map(([, each]) => each).join();
  const isUsed = (key) => text.includes(`"${key}"`) || text.includes(`\`${key.replace(/\w+$/, "")}$`);
  assert.deepEqual(
    allKeys.filter((key) => !(isUsed(key) || key in FROM_PYTHON)),
    [],
  );
});
