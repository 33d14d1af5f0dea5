// Times what a player waits for in the browser: a hint, and a generated level.
import { after, before, test } from "node:test";
import { exportLevelsInARow, miau, report, start } from "./harness.js";

const MOST_MOVES = 20;
const HINT = { code: "KeyH", key: "h" };
const DEVICE = { viewport: { width: 640, height: 480 }, reducedMotion: "reduce" };
let browser;
let seed = 1;
const below = (count) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * count);

/** Presses H past the level's own two hints, and waits for the solver's answer. Null if the moves have won. */
async function timeHint(visit) {
  await visit.strike([HINT, HINT]);
  return visit.page.evaluate(async (key) => {
    const isShown = (pattern) => window.miauScreen.texts.some(({ text }) => pattern.test(text));
    if (isShown(/^Solved/)) return null;
    const began = performance.now();
    for (const name of ["keydown", "keyup"]) {
      document.activeElement.dispatchEvent(new KeyboardEvent(name, { ...key, bubbles: true }));
    }
    while (!isShown(/^Next move:|undo \d|Experiment\.$|was found\.$/)) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  }, HINT);
}

before(async () => (browser = await start()));
after(() => browser.stop());

test("the hardest dailies, which are those of Sundays", async (t) => {
  miau("export", "--out", "game");
  const times = [];
  for (let week = 0; week < 10; week++) {
    const visit = await browser.visit(t, "game", DEVICE, (page) => page.addInitScript((week) => {
      const [now, shift] = [Date.now, Date.UTC(2027, 1, 7 + 7 * week, 12) - Date.now()];
      Date.now = () => now() + shift;
    }, week));
    await visit.choose("Daily");
    const place = await visit.see("Play today's level");
    await visit.page.waitForTimeout(500);
    const began = performance.now();
    await visit.page.mouse.click(...place);
    await visit.see("0 moves");
    times.push(performance.now() - began);
    await visit.page.close();
  }
  report(t, "dailies", times);
});

test("a hint after a few random moves in each built-in level, from the key to the advice", async (t) => {
  const levels = exportLevelsInARow("row");
  const visit = await browser.visit(t, "row", DEVICE);
  const times = [];
  await visit.choose("Play");
  for (const { id, solution, hasStory } of levels) {
    if (hasStory) await visit.choose("Begin");
    await visit.type(Array.from({ length: 1 + below(MOST_MOVES) }, () => "urdlw"[below(5)]).join(""));
    times.push(await timeHint(visit));
    await visit.strike([{ code: "KeyR", key: "r" }]);
    await visit.type(solution);
    await visit.saved(`replays/${id}.json`);
    await visit.press("Enter");
  }
  report(t, "hints", times.filter((time) => time !== null));
});
