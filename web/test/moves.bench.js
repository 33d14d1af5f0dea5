// Times how soon a phone shows a move, and its first frame.
import { after, before, test } from "node:test";
import { PHONE, SIDEWAYS, miau, report, start } from "./harness.js";

const MOVES = 30;
let browser;

before(async () => {
  miau("export", "--out", "game");
  browser = await start();
});

after(() => browser.stop());

/** Notes the times of each touch that makes a move. Every frame is drawn to its last pixel before the next begins. */
function watchMoves() {
  const [request, tally] = [requestAnimationFrame, () => window.miauScreen?.texts.find(({ text }) => / moves?$/.test(text))?.text];
  let touched = null;
  window.times = [];
  addEventListener("touchmove", (event) => (touched = { at: event.timeStamp, tally: tally() }), true);
  window.requestAnimationFrame = (frame) => request((time) => {
    const began = performance.now();
    frame(time);
    const played = performance.now();
    if (!window.miauScreen) return;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const painted = performance.now();
    window.firstFrame ??= painted;
    if (!touched || tally() === touched.tally) return;
    window.times.push({ "in the game": played - began, "in WebGL": painted - played, "from the touch": painted - touched.at });
    touched = null;
  });
}

for (const [name, device] of [["upright", PHONE], ["sideways", SIDEWAYS]]) {
  test(`a swipe on a phone, ${name}`, async (t) => {
    const visit = await browser.visit(t, "game", device, (page) => page.addInitScript(watchMoves));
    await visit.choose("Play");
    await visit.see("0 moves");
    for (let move = 0; move < MOVES; move++) {
      await visit.page.waitForTimeout(800);
      await visit.swipe("rl"[move % 2]);
    }
    const times = await visit.page.evaluate(() => window.times);
    for (const part of Object.keys(times[0])) report(t, `moves, ${part}`, times.map((time) => time[part]));
    t.diagnostic(`the first frame came after ${Math.round(await visit.page.evaluate(() => window.firstFrame))} ms`);
  });
}
