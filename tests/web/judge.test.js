import assert from "node:assert/strict";
import { test } from "node:test";
import { needs } from "../../web/effects/requests/judge.js";
import { asRecord, canKeep, readTexts, SAMPLE_TEXTS } from "../../web/model/judge-texts.js";
import { redone, undone } from "../../web/state/history.js";
import {
  editTexts,
  generate,
  openFile,
  pasteText,
  replaceTexts,
  restore,
  setJudge,
  startJudge,
} from "../../web/state/judge.js";
import { open } from "./page.js";

const TEXTS = { input: "1 1 EWW WWW WWW", output: "0" };
const JUDGED = { datasets: "11EWWWWWWWW" };
const FILE = { name: "a.txt", base64: "MQ==" };
const typed = setJudge(startJudge(open("#view=judge"), TEXTS), { judged: JUDGED, comparison: {} });

const requests = (state) => needs.flatMap(({ when }) => when(state) || []);
const asked = (state) => requests(state).map(({ op }) => op);
const firstNeed = (state) => needs.find(({ when }) => when(state));
const answer = (state, result) => firstNeed(state).done(state, result);

test("it opens on the sample, and asks Python for the answers", () => {
  const [{ op, args }, ...others] = requests(startJudge(open("#view=judge"), SAMPLE_TEXTS));
  assert.deepEqual([op, args.text.split("\n").length, others], ["judge.judge", 8 * 4 + 2, []]);
});

for (const [name, state, texts] of [
  ["Generate", answer(generate(typed), "new"), { input: "new", output: "" }],
  ["Clear", replaceTexts(typed, { output: "" }), { ...TEXTS, output: "" }],
  ["a file", answer(openFile(typed, "input", FILE), { text: "new" }), { ...TEXTS, input: "new" }],
  ["a huge paste", pasteText(typed, "output", "new"), { ...TEXTS, output: "new" }],
]) {
  test(`${name} can be undone, without losing what was typed since`, () => {
    assert.deepEqual(state.judge.texts, texts);
    const earlier = restore(editTexts(state, { output: "typed since" }), undone);
    assert.deepEqual(earlier.judge.texts, TEXTS);
    assert.deepEqual(restore(earlier, redone).judge.texts, { ...texts, output: "typed since" });
  });
}

test("generating the same input again keeps its output", () => {
  const { texts, edits, generating } = answer(generate(typed), TEXTS.input).judge;
  assert.deepEqual([texts, edits.before, generating], [TEXTS, [], null]);
});

test("the options reach Python as numbers", () => {
  const args = (options) => requests(generate(setJudge(typed, { options })))[0].args;
  assert.deepEqual(args({ count: "3", depth: "", seed: "" }), { count: 3, depths: null, seed: null });
  assert.deepEqual(args({ count: "1e2", depth: "31-", seed: "0" }), {
    count: 100,
    depths: [31, null],
    seed: 0,
  });
});

test("an opened file is not sent again as text", () => {
  const input = answer(openFile(typed, "input", FILE), { text: "new", judged: JUDGED });
  assert.deepEqual(asked(input), ["judge.compare"]);
  assert.deepEqual(asked(answer(openFile(typed, "output", FILE), { text: "1", comparison: {} })), []);
});

test("typing overtakes a text that Python has yet to bring", () => {
  for (const waiting of [generate(typed), openFile(typed, "input", FILE)])
    assert.deepEqual(asked(editTexts(waiting, { input: "2" })), ["judge.judge"]);
});

test("a refusal names the file, and leaves the texts and their results", () => {
  const opening = openFile(typed, "input", FILE);
  const why = { key: "error.input_no_dataset" };
  const refusal = [{ key: "file.notOpened", values: { file: "a.txt" } }, why];
  assert.deepEqual(firstNeed(opening).failed(opening, why).judge, { ...typed.judge, refusal });
  const { texts, refusal: tooLarge } = pasteText(typed, "input", " ".repeat(16 * 2 ** 20 + 1)).judge;
  assert.deepEqual([texts, tooLarge[1].key], [TEXTS, "file.tooLarge"]);
});

test("only a sound record is read, and only a modest one is kept", () => {
  assert.deepEqual(readTexts(asRecord(TEXTS)), TEXTS);
  for (const record of [null, 7, TEXTS, { ...asRecord(TEXTS), output: 0 }])
    assert.equal(readTexts(record), null);
  const half = "1".repeat(500_000);
  assert.ok(canKeep({ input: half, output: half }));
  assert.ok(!canKeep({ input: half, output: `${half}1` }));
});
