import assert from "node:assert/strict";
import { test } from "node:test";
import { LEVELS } from "../../web/model/progress.js";
import { keyOf } from "../../web/model/puzzles.js";
import { playLevel, restart } from "../../web/state/game.js";
import { showsCount } from "../../web/state/results.js";
import { chooseView, resumePlay } from "../../web/state/welcome.js";
import { address, EASY, GAME, open, play, reload, THIRTEEN } from "./page.js";

const PACK = "#pack=Week01p7026Warm1jup84EC02Harris8XMbF0";
const won = () => play(open(GAME), "RUU");

test("a newcomer gets the first example, in Solve and in Play", () => {
  assert.deepEqual([open("").isWelcome, address(chooseView(open(""), "play"))], [true, GAME]);
});

test("a returning player is led to the game in progress", () => {
  const playing = play(playLevel(won(), LEVELS[3]), "L");
  const back = reload(playing, "");
  assert.equal(back.isWelcome, true);
  for (const state of [resumePlay(back), chooseView(back, "play"), reload(playing, "#view=play")])
    assert.equal(address(state), address(playing));
});

test("Continue returns to the game's pack or day, with the rolls left still hidden", () => {
  for (const hash of [`${PACK}&level=2`, `${THIRTEEN}&view=play&day=2020-01-01`]) {
    const playing = play(open(hash), "R");
    const back = resumePlay(reload(playing, ""));
    assert.deepEqual([address(back), back.game, showsCount(back)], [address(playing), playing.game, false]);
  }
});

test("with none, to today's puzzle, and never to the example that was won", () => {
  for (const state of [won(), play(restart(won()), "L")]) {
    const back = reload(state, "");
    assert.notEqual(keyOf(back.puzzle), keyOf(state.puzzle));
    assert.equal(resumePlay(back).nextPuzzle.kind, "daily");
  }
  assert.deepEqual([address(reload(won(), EASY)), reload(won(), EASY).isWelcome], [EASY, false]);
});

test("a damaged key among the games is passed over", () => {
  const game = { moves: "R", step: 1, hinted: [], finished: [], counted: false };
  const games = { "21RBWRWWEWW-round": game, "21RBWRWWWWW": game };
  assert.equal(resumePlay(open("", { "cubic8:progress": { version: 1, games } })).nextPuzzle.kind, "daily");
});
