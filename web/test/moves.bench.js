// Times how soon a phone shows a move, and its first frame.
import { after, before, test } from "node:test";
import { PHONE, SIDEWAYS, miau, report, start } from "./harness.js";

const MOVES = 60;
let browser;

before(async () => {
  miau("export", "--out", "game");
  browser = await start();
});

after(() => browser.stop());

/** Notes, for each touch that makes a move, the time until the frame that shows it has been drawn to the last pixel. */
function watchMoves() {
  const [request, tally] = [requestAnimationFrame, () => window.miauScreen?.texts.find(({ text }) => / moves?$/.test(text))?.text];
  let touched = null;
  window.times = [];
  addEventListener("touchmove", (event) => (touched = { at: event.timeStamp, tally: tally() }), true);
  window.requestAnimationFrame = (frame) => request((time) => {
    frame(time);
    window.firstFrame ??= window.miauScreen && performance.now();
    if (!touched || tally() === touched.tally) return;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    window.times.push(performance.now() - touched.at);
    touched = null;
  });
}

for (const [name, device] of [["upright", PHONE], ["sideways", SIDEWAYS]]) {
  test(`a swipe on a phone, ${name}`, async (t) => {
    const visit = await browser.visit(t, "game", device, (page) => page.addInitScript(watchMoves));
    await visit.choose("Play");
    await visit.see("0 moves");
    for (let move = 0; move < MOVES; move++) {
      await visit.page.waitForTimeout(400);
      await visit.swipe("rl"[move % 2]);
    }
    report(t, "moves", await visit.page.evaluate(() => window.times));
    t.diagnostic(`the first frame came after ${Math.round(await visit.page.evaluate(() => window.firstFrame))} ms`);
  });
}
