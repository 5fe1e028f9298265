import assert from "node:assert/strict";
import { test } from "node:test";
import { closureOf, importsOf, SOURCES } from "./sources.js";

const MAY_IMPORT = {
  model: [],
  python: [],
  state: ["model"],
  board: ["model"],
  i18n: ["model"],
  ui: ["model", "i18n"],
  effects: ["model", "state", "python"],
  views: ["model", "state", "python", "effects", "board", "i18n", "ui"],
};
const layerOf = (path) => path.split("/")[0];
const layered = Object.keys(SOURCES).filter((path) => path.includes("/"));

test("imports run one way", () => {
  for (const path of layered) {
    const allowed = [layerOf(path), ...MAY_IMPORT[layerOf(path)]];
    for (const imported of importsOf(path))
      assert.ok(allowed.includes(layerOf(imported)), `${path} imports ${imported}`);
  }
});

test("no import leads back", () => {
  for (const path of layered) assert.ok(!importsOf(path).flatMap(closureOf).includes(path), path);
});

test("no part imports the frame or the loader, which import it", () => {
  for (const path of layered.filter((path) => /^views\/.*\//.test(path)))
    for (const above of ["views/page.js", "views/screen.js"])
      assert.ok(!closureOf(path).includes(above), path);
});

test("the model and the state need no browser", () => {
  for (const path of layered.filter((path) => /^(model|state)\//.test(path))) {
    assert.doesNotMatch(SOURCES[path], /\b(document|window|localStorage|location|navigator)\.\w/, path);
  }
});

test("no view or language loads before it is needed", () => {
  const first = closureOf("main.js");
  assert.ok(first.includes("views/page.js"));
  assert.deepEqual(
    first.filter((path) => /^views\/.*\/|^i18n\/..\.js/.test(path)),
    [],
  );
});
