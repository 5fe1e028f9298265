// Runs in the page before its own scripts, and times what a person would see.

const PAUSE_MS = 150; // between a person's actions

/** Resolves to the time at which the page first meets a condition. */
const when = (holds) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!holds()) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });

const textOf = (name) => document.querySelector(`[data-testid="${name}"]`)?.textContent;
const client = () => import(new URL("python/client.js", document.querySelector("script[type=module]").src));
const nextFrame = () => new Promise(requestAnimationFrame);

async function secondsFor(act, holds) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const [ended, began] = [when(holds), performance.now()];
  act();
  return ((await ended) - began) / 1000;
}

let cancel;
const tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });

window.probes = {
  firstAnswer: when(() => textOf("roll-count")).then((time) => time / 1000),

  async firstRoll() {
    if (!textOf("rolls-made")) await when(() => textOf("rolls-made"));
    const rolled = when(() => textOf("rolls-made") === "1");
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
    await rolled;
    await nextFrame();
    return performance.now() / 1000;
  },

  open: (hash, rolls) =>
    secondsFor(
      () => location.replace(hash),
      () => document.querySelector(".counter")?.textContent === `0/${rolls}`,
    ),

  repaint(cell) {
    const tile = document.querySelector(".target").children[cell];
    const key = { W: "r", R: "b", B: "w" }[tile.textContent];
    return secondsFor(
      () => tile.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })),
      () => textOf("roll-count"), // an edit blanks the count at once
    );
  },

  press(key) {
    const before = textOf("rolls-left");
    return secondsFor(
      () => dispatchEvent(new KeyboardEvent("keydown", { key })),
      () => ![before, ""].includes(textOf("rolls-left")),
    );
  },

  async step(key) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const [before, began] = [textOf("search-step"), performance.now()];
    const stepped = when(() => textOf("search-step") !== before);
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await stepped;
    document.body.getBoundingClientRect();
    return (performance.now() - began) / 1000;
  },

  async roundTrip(op, args) {
    const { ask } = await client();
    const began = performance.now();
    await new Promise((done, failed) => ask({ op, args, done, failed }));
    return (performance.now() - began) / 1000;
  },

  /** Resolves once the search has expanded so many boards. */
  async beginSearch(puzzle, method, boards) {
    const { ask } = await client();
    await new Promise((resolve, failed) => {
      const progressed = ({ expanded }) => expanded > boards && resolve();
      const done = () => failed(new Error(`${method} ended before it could be cancelled`));
      cancel = ask({
        op: "searches.search",
        args: { puzzle, method, options: {} },
        progressed,
        done,
        failed,
      });
    });
  },

  /** The worker answers a later request only once it has dropped the search and its boards. */
  cancelSearch() {
    cancel();
    return probes.roundTrip("puzzles.daily", { date: "2006-11-05" });
  },

  async framesASecond(milliseconds) {
    const began = await nextFrame();
    let frames = 1;
    while ((await nextFrame()) < began + milliseconds) frames++;
    return (1000 * frames) / milliseconds;
  },

  /** Tasks of over 50 ms since the last call, in milliseconds. */
  async longTasks() {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS)); // they are reported late
    return tasks.splice(0).map((task) => task.duration);
  },
};
