// Times a hint in the browser after a few random moves in each built-in level, from the key to the advice.
import { test } from "node:test";
import { exportLevelsInARow, start } from "./harness.js";

const MOST_MOVES = 20;
const HINT = { code: "KeyH", key: "h" };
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

test("hints", async (t) => {
  const levels = exportLevelsInARow("row");
  const browser = await start();
  const visit = await browser.visit(t, "row", { viewport: { width: 640, height: 480 }, reducedMotion: "reduce" });
  t.after(() => browser.stop());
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
  const sorted = times.filter((time) => time !== null).sort((one, other) => one - other);
  const [median, most, slowest] = [0.5, 0.95, 1].map((share) => Math.round(sorted[Math.floor(share * (sorted.length - 1))]));
  t.diagnostic(`${sorted.length} hints: median ${median} ms, 95% within ${most} ms, slowest ${slowest} ms`);
});
