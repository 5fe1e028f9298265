import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeBackup } from "../../web/model/backup.js";
import { draftRecords, readDrafts, tellingLines } from "../../web/model/drafts.js";
import { gradeCommand } from "../../web/model/grade-command.js";
import { assignmentLink, readLink, writeLink } from "../../web/model/link.js";
import { firstCodeOf, STARTERS } from "../../web/model/starters.js";
import { initialState, setPuzzle } from "../../web/state/app.js";
import { linkOf, openLink } from "../../web/state/link.js";
import { setAssignment, setPart } from "../../web/state/searches.js";
import {
  chooseDraft,
  draftOf,
  endRun,
  NEW_WRITE,
  replaceCode,
  resultOf,
  setWrite,
  startRun,
  typeCode,
} from "../../web/state/write.js";

const WRITE = "#view=searches&part=write";
const CLASS_PUZZLE = "&start=2,1&target=RBWRWWEWW";
const OTHER_PUZZLE = "&start=3,3&target=WBWBRERBR";
const follow = (state, hash) => openLink(state, readLink(hash));
const opened = (fields = "") => follow({ ...initialState(), write: NEW_WRITE }, WRITE + fields);
const address = (state) => writeLink(linkOf(state));
const handoutOf = (fields, code) => assignmentLink({ ...opened(fields).assignment, code });
const request = (state) => startRun(state).write.job.request;
const recordsOf = (state) => draftRecords({}, Object.values(state.write.drafts));
const loaded = (records) => setWrite(opened(), { drafts: readDrafts(records) });

test("a link says what is asked, and on which puzzles", () => {
  for (const [fields, kind, targets] of [
    ["", "heuristic", undefined],
    [CLASS_PUZZLE, "heuristic", "RBWRWWEWW"],
    [`${CLASS_PUZZLE}&example=1&starter=astar`, "search", undefined],
    ["&ask=search", "search", undefined],
    [`${OTHER_PUZZLE}&ask=both&starter=bfs`, "both", "WBWBRERBR"],
    ["&starter=judge", "judge", undefined],
  ]) {
    const state = opened(fields);
    const { puzzles, ...sent } = request(state);
    assert.deepEqual([sent.kind, puzzles?.map(({ target }) => target).join()], [kind, targets]);
    assert.deepEqual(follow(opened(), address(state)).assignment, state.assignment);
  }
  assert.equal(opened("&starter=constructor").alerts[0].key, "link.value");
});

test("the address neither holds the draft nor runs it", () => {
  assert.equal(follow(opened(), handoutOf("", "pass")).write.job, null);
  assert.equal(address(typeCode(opened(), "mine")), address(opened()));
});

test("each handout keeps its own draft, in storage and in a progress file too", () => {
  const code = "# 估价 & 見積もり ???>>>\npass\n";
  const links = [
    WRITE,
    handoutOf(CLASS_PUZZLE, code),
    handoutOf(OTHER_PUZZLE, code),
    handoutOf(CLASS_PUZZLE, ""),
  ];
  let state = opened();
  for (const [index, link] of links.entries()) {
    state = follow(state, link);
    assert.equal(draftOf(state).text, [STARTERS.heuristic.source, code, code, ""][index]);
    state = typeCode(state, `answer ${index}`);
  }
  const elsewhere = recordsOf(typeCode(follow(opened(), handoutOf("&ask=both", code)), "there"));
  const merged = { ...elsewhere, ...mergeBackup(elsewhere, recordsOf(state)).records };
  for (const each of [state, loaded(recordsOf(state)), loaded(merged)]) {
    const drafts = links.map((link) => draftOf(follow(each, link)));
    assert.deepEqual(
      drafts.map(({ text, earlier }) => [text, earlier]),
      links.map((_, index) => [`answer ${index}`, []]),
    );
  }
  assert.equal(draftOf(chooseDraft(loaded(merged), handoutOf("&ask=both", code))).text, "there");
});

test("another puzzle or link changes neither what a handout runs nor what Reset gives", () => {
  const link = handoutOf(CLASS_PUZZLE, "first = 1");
  const state = typeCode(follow(opened(), link), "mine");
  for (const away of [
    setPuzzle(state, STARTERS.bfs.example),
    follow(state, `#view=play&moves=DD${OTHER_PUZZLE}`),
  ]) {
    const back = setPart(away, "write");
    assert.deepEqual(
      [request(back), firstCodeOf(back.assignment), address(back)],
      [request(state), "first = 1", link],
    );
  }
});

test("the work that release 1.2 kept for a handout opens with that handout", () => {
  const record = { version: 1, text: "my answer", earlier: ["older"], handout: "first = 1" };
  const state = loaded({ "cubic8:code:heuristic": record });
  const { text, earlier } = draftOf(follow(state, handoutOf(CLASS_PUZZLE, "first = 1")));
  assert.deepEqual([text, earlier, draftOf(state).text], ["my answer", ["older"], "my answer"]);
  assert.equal(draftOf(follow(state, handoutOf(CLASS_PUZZLE, "other = 1"))).text, "other = 1");
});

test("a handout that was cut short gives no code, and says so", () => {
  const hash = handoutOf(CLASS_PUZZLE, "print('a whole program')");
  for (let cut = 1; cut < 34; cut++) {
    const { link, alerts } = readLink(hash.slice(0, -cut));
    assert.deepEqual([link.assignment.code, alerts.map(({ key }) => key)], [null, ["link.code"]]);
  }
});

test("a verdict is shown only with the assignment that it is about", () => {
  const state = endRun(startRun(opened(CLASS_PUZZLE)), { printed: "right" });
  assert.equal(resultOf(setPuzzle(state, STARTERS.bfs.example)).outcome.printed, "right");
  assert.equal(resultOf(setAssignment(state, { puzzle: null })), undefined);
  assert.equal(resultOf(follow(state, handoutOf(CLASS_PUZZLE, "pass"))), undefined);
});

test("a draft outlasts another starter, Reset and an opened file", () => {
  let state = chooseDraft(chooseDraft(typeCode(opened(), "mine"), "bfs"), "heuristic");
  assert.equal(draftOf(state).text, "mine");
  for (const text of [STARTERS.heuristic.source, "a file", "another file", "mine"])
    state = replaceCode(state, text);
  assert.deepEqual([draftOf(state).text, draftOf(state).earlier], ["mine", ["another file", "a file"]]);
});

test("earlier drafts that begin and end alike are told apart", () => {
  const texts = ["a = 1", "a = 2\n  b = 1", "a = 2"].map((middle) => `def f():\n  ${middle}\n  return a\n`);
  assert.deepEqual(tellingLines([...texts, ""]), ["a = 1", "b = 1", "a = 2", ""]);
});

test("damaged records are passed over", () => {
  const tables = [7, { "#junk": { text: "a" }, [handoutOf("", "pass")]: null }].map((drafts) => ({
    version: 1,
    drafts,
  }));
  for (const record of [null, 7, { version: 1, text: 7 }, ...tables])
    assert.deepEqual(readDrafts({ "cubic8:code:bfs": record, "cubic8:handouts": record }), {});
});

test("a grade is compared with that of other code on the same assignment", () => {
  const graded = (state, text, expanded) => endRun(startRun(typeCode(state, text)), { grade: { expanded } });
  const work = (state) => resultOf(state).grades.map(({ grade }) => grade.expanded);
  const state = graded(graded(graded(opened(), "a", 9), "b", 4), "b", 4);
  assert.deepEqual(work(state), [4, 9]);
  assert.deepEqual(work(graded(follow(state, WRITE + CLASS_PUZZLE), "c", 2)), [2]);
});

test("the command holds nothing that a shell reads inside double quotes", () => {
  const hash = handoutOf(`${CLASS_PUZZLE}&ask=both`, 'print("$HOME `id` %PATH% !!")');
  assert.ok(
    gradeCommand(`https://example.org/cubic8/${hash}`).includes(`"https://example.org/cubic8/${hash}"`),
  );
  for (const site of ["?$(id)", "?`id`", "a!b/", "%PATH%/"])
    assert.match(gradeCommand(`https://example.org/${site}${hash}`), /^[\w .-]+ "#[\w&=,-]+"$/);
});
