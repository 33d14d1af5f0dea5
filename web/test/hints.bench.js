// Times a hint in the browser after a few random moves in each built-in level, from the key to the advice.
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { SCRATCH, miau, start } from "./harness.js";

const TRIES = 2;
const MOST_MOVES = 20;
let seed = 1;
const below = (count) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * count);

/** Presses H until the solver is asked, and waits for its answer. Null if the moves have won. */
async function timeHint(visit, hasOwnHint) {
  if (hasOwnHint) await visit.strike([{ code: "KeyH", key: "h" }]);
  return visit.page.evaluate(async () => {
    const isShown = (pattern) => window.miauScreen.texts.some(({ text }) => pattern.test(text));
    if (isShown(/^Solved/)) return null;
    const began = performance.now();
    for (const name of ["keydown", "keyup"]) {
      document.activeElement.dispatchEvent(new KeyboardEvent(name, { code: "KeyH", key: "h", bubbles: true }));
    }
    while (!isShown(/^Next move:|undo \d|Experiment\.$|was found\.$/)) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  });
}

test("hints", async (t) => {
  miau("export", "--out", "game");
  const browser = await start();
  const { worlds } = JSON.parse(fs.readFileSync(path.join(SCRATCH, "game/miau-site.json")));
  const openAll = (page) => page.addInitScript(() => {
    localStorage["miau:/game/settings.json"] ??= '{ "all_worlds_open": true }';
  });
  const visit = await browser.visit(t, "game", { viewport: { width: 640, height: 480 }, reducedMotion: "reduce" }, openAll);
  t.after(() => browser.stop());
  const times = [];
  for (const kind of ["words", "hidden"]) {
    await visit.choose(kind === "words" ? "Play" : "Continue");
    for (const { file } of worlds.filter((world) => world.kind === kind).flatMap((world) => world.levels)) {
      for (let tried = 0; tried < TRIES; tried++) {
        await visit.type(Array.from({ length: 1 + below(MOST_MOVES) }, () => "urdlw"[below(5)]).join(""));
        times.push(await timeHint(visit, /^hint =/m.test(file.text)));
        await visit.strike([{ code: "KeyR", key: "r" }]);
      }
      await visit.type(file.text.match(/^solution = "(\w+)"/m)[1]);
      await visit.saved(`replays/${path.basename(file.name, ".toml")}.json`);
      await visit.press("Enter");
    }
    await visit.page.reload();
  }
  const sorted = times.filter((time) => time !== null).sort((one, other) => one - other);
  const [median, most, slowest] = [0.5, 0.95, 1].map((share) => Math.round(sorted[Math.floor(share * (sorted.length - 1))]));
  t.diagnostic(`${sorted.length} hints: median ${median} ms, 95% within ${most} ms, slowest ${slowest} ms`);
});
