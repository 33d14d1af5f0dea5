import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE, ROOT, SCRATCH, miau, start } from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)></script>";
const DAY = "2027-03-14";
const scratch = (...names) => path.join(SCRATCH, ...names);
const solutionIn = (text) => text.match(/^solution = "(\w+)"/m)[1];
const solutionOf = (file) => solutionIn(fs.readFileSync(path.join(ROOT, file), "utf8"));
const FIRST = solutionOf("levels/01-lessons/first-steps.toml");
let browser;

before(async () => {
  const level = `name = "${MARKUP}"
    hint = "<b>Go right</b>"
    given = ["MIAU IS YOU", "FISH IS WIN"]
    map = "miau . . fish"`;
  fs.writeFileSync(scratch("markup.toml"), level);
  miau("export", "--out", "game");
  miau("export", path.join(ROOT, "mods/haunted"), "--out", "haunted");
  miau("export", "markup.toml", "--out", "markup");
  browser = await start();
});

after(() => browser?.stop());

/** The replay that the browser saved must be the one that the desktop records from the same moves. */
async function assertSameReplay(visit, stem, level, moves, ...options) {
  const inBrowser = await visit.saved(`replays/${stem}.json`);
  miau("run", level, "--moves", moves, "--record", "desktop.json", ...options);
  const essence = ({ inputs, hash, digest }) => ({ inputs, hash, digest });
  assert.deepEqual(essence(JSON.parse(inBrowser)), essence(JSON.parse(fs.readFileSync(scratch("desktop.json")))));
  fs.writeFileSync(scratch("browser.json"), inBrowser);
  assert.match(miau("replay", "browser.json", "--verify", ...options), /is won in/);
}

async function openFirstLevel(visit) {
  await visit.choose("Play");
  await visit.see("0 moves");
}

const stored = (items) => (page) =>
  page.addInitScript((items) => Object.entries(items).forEach(([name, text]) => {
    localStorage[`miau:/game/${name}`] ??= text;
  }), items);

test("the built-in game's site is under 3 MB gzipped", (t) => {
  const sizes = fs.readdirSync(scratch("game")).map((name) => gzipSync(fs.readFileSync(scratch("game", name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes`);
  assert.ok(total < 3_000_000, `${total} bytes`);
});

test("a level is won by keys, told in words, and kept over a reload", async (t) => {
  const visit = await browser.visit(t, "game", DESKTOP, (page) => page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.hasSounded ||= this.buffer.getChannelData(0).some((sample) => sample !== 0);
      start.call(this);
    };
  }));
  await visit.see("CC BY 4.0");
  await visit.screenshot("title");
  await visit.press("Enter");
  await visit.hear("MIAU IS YOU");
  await visit.press("h");
  await visit.hear("Hint: Walk to the fish");
  await visit.screenshot("play");
  await visit.press("h");
  await visit.hear(/^Hint: .*right/i);
  await visit.type(FIRST);
  await visit.see("Solved at par");
  await visit.hear(/w[io]n/i);
  await visit.screenshot("result");
  assert.ok(await visit.page.evaluate(() => window.hasSounded));
  await assertSameReplay(visit, "first-steps", "first-steps", FIRST);

  await visit.page.reload();
  await visit.see("Continue");
  await visit.choose("Levels");
  assert.ok((await visit.screen()).texts.some(({ text }) => /^1 of \d+ solved$/.test(text)));
  await visit.screenshot("levels");
  await visit.press("Escape");
  await visit.choose("Settings");
  await visit.screenshot("settings");
});

test("a level is won by touch on a phone", async (t) => {
  const visit = await browser.visit(t, "game", PHONE);
  await visit.see("Play");
  await visit.screenshot("title");
  await openFirstLevel(visit);
  await visit.page.touchscreen.tap(...(await visit.cell(1, 2)));
  await visit.seeExactly("flower");
  await visit.swipe("l");
  await visit.see("1 move");
  await visit.choose("Undo");
  await visit.see("0 moves");
  await visit.choose("Hint");
  await visit.screenshot("play");
  await visit.swipe(FIRST);
  await visit.see("Solved at par");
  await visit.screenshot("result");
  await visit.choose("Leave");
  await visit.see("1 of ");
  await visit.screenshot("levels");

  await visit.page.reload();
  await visit.choose("Daily");
  await visit.screenshot("daily");
  await visit.page.reload();
  await visit.choose("Settings");
  await visit.screenshot("settings");
});

test("a swipe may begin on a cell's tooltip, and leaves none behind", async (t) => {
  const visit = await browser.visit(t, "game", PHONE);
  await openFirstLevel(visit);
  await visit.page.touchscreen.tap(...(await visit.cell(1, 2)));
  await visit.drag(await visit.seeExactly("flower"), [60, 0]);
  await visit.see("1 move");
  const [[x, y], [wallX]] = [await visit.cell(0, 5), await visit.cell(3, 5)];
  await visit.drag([x, y], [wallX - x, 0]);
  await visit.see("2 moves");
  await visit.page.waitForTimeout(1000);
  await visit.frames();
  assert.ok((await visit.screen()).texts.every(({ text }) => text !== "wall"));
});

test("a seed is typed on a phone", async (t) => {
  const visit = await browser.visit(t, "game", PHONE);
  visit.page.on("dialog", (dialog) => dialog.accept("fish"));
  await visit.choose("Daily");
  const [x, y] = await visit.see("New");
  await visit.page.touchscreen.tap(x - 100, y);
  await visit.seeExactly("fish");
});

test("a touch does not make a list jump, and a drag scrolls it", async (t) => {
  const visit = await browser.visit(t, "game", PHONE);
  await visit.choose("Glossary");
  const { texts } = await visit.screen();
  await visit.drag([200, 700], [0, 0]);
  await visit.drag([200, 300], [0, 0]);
  assert.deepEqual((await visit.screen()).texts, texts);
  await visit.drag([200, 700], [0, -300]);
  assert.notDeepEqual((await visit.screen()).texts, texts);
});

test("a level that uses a modded property is won", async (t) => {
  const visit = await browser.visit(t, "haunted", DESKTOP);
  const moves = solutionOf("mods/haunted/levels/come-down.toml");
  await visit.choose("Levels");
  await visit.see("0 of 3 solved");
  await visit.choose("What goes up");
  await visit.type(moves.slice(0, -1));
  await visit.hear("MIAU IS HAUNT");
  await visit.screenshot("mod");
  await visit.type(moves.slice(-1));
  await visit.see("Next level");
  await assertSameReplay(visit, "haunted.come-down", "haunted:come-down", moves, "--mods", `${ROOT}/mods/haunted`);
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a hidden rule is discovered on a ${name}`, async (t) => {
    const progress = JSON.stringify({ last_level: "out-of-the-blue" });
    const visit = await browser.visit(t, "game", device, stored({ "progress.json": progress }));
    const moves = solutionOf("levels/11-first-contact/out-of-the-blue.toml");
    await visit.choose("Continue");
    await visit.type(moves.slice(0, -1));
    await visit.screenshot("hidden");
    await visit.type(moves.slice(-1));
    await visit.see("Next level");
    assert.ok((await visit.screen()).texts.some(({ text }) => /^discovered \d of \d/i.test(text)));
    await assertSameReplay(visit, "out-of-the-blue", "out-of-the-blue", moves);
    await visit.choose("Leave");
    await visit.see("1/");
    await visit.screenshot("hidden-levels");
  });
}

test("every built-in level is won with the desktop's digest", async (t) => {
  const { worlds } = JSON.parse(fs.readFileSync(scratch("game/miau-site.json")));
  const device = { viewport: { width: 400, height: 400 }, reducedMotion: "reduce" };
  const visit = await browser.visit(t, "game", device, stored({ "settings.json": '{ "all_worlds_open": true }' }));
  for (const kind of ["words", "hidden"]) {
    await visit.choose(kind === "words" ? "Play" : "Continue");
    for (const { file } of worlds.filter((world) => world.kind === kind).flatMap((world) => world.levels)) {
      const id = path.basename(file.name, ".toml");
      await visit.type(solutionIn(file.text));
      fs.writeFileSync(scratch("browser.json"), await visit.saved(`replays/${id}.json`));
      await visit.press("Enter");
      assert.match(miau("replay", "browser.json", "--verify"), new RegExp(`${id} is won in`));
    }
    await visit.page.reload();
  }
});

test("the daily level is the desktop's, and its copied result verifies there", async (t) => {
  const device = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
  const visit = await browser.visit(t, "game", device, (page) => page.addInitScript((day) => {
    const [now, shift] = [Date.now, Date.parse(`${day}T12:00Z`) - Date.now()];
    Date.now = () => now() + shift;
  }, DAY));
  await visit.choose("Daily");
  await visit.screenshot("daily");
  await visit.choose("Play today's level");
  await visit.see("0 moves");
  await visit.screenshot("daily-level");
  await visit.type(solutionIn(miau("daily", "--date", DAY)));
  await visit.choose("Copy result");
  const line = await visit.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(line.includes(DAY), line);
  assert.match(miau("replay", line, "--verify"), /is won in/);
});

test("a move made just before the page closes is kept", async (t) => {
  const visit = await browser.visit(t, "game", DESKTOP);
  await openFirstLevel(visit);
  // With no frames, only the page's leaving can play and save the move.
  await visit.page.evaluate(() => (window.requestAnimationFrame = () => {}));
  await visit.page.keyboard.press("ArrowRight");
  await visit.page.reload();
  await visit.choose("Continue");
  await visit.see("1 move");
});

test("play goes on where storage is damaged", async (t) => {
  const visit = await browser.visit(t, "game", DESKTOP, stored({ "progress.json": "{ oops", "settings.json": "[]" }));
  await visit.hear("progress.json in this browser was damaged");
  await openFirstLevel(visit);
  await visit.type(FIRST);
  await visit.see("Solved at par");
  assert.equal(await visit.saved("progress.json.damaged-1"), "{ oops");
  assert.equal(JSON.parse(await visit.saved("progress.json")).levels["first-steps"].best.moves, FIRST);
});

const hindrances = {
  "the browser does not allow it": () => Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
  }),
  "the storage is full": () => {
    Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
  },
};

for (const [reason, hinder] of Object.entries(hindrances)) {
  test(`play goes on where ${reason}`, async (t) => {
    const visit = await browser.visit(t, "game", DESKTOP, (page) => page.addInitScript(hinder));
    await openFirstLevel(visit);
    await visit.type(FIRST);
    await visit.hear(reason);
    await visit.choose("Leave");
    await visit.see("1 of ");
  });
}

test("with reduced motion preferred, a move is not animated", async (t) => {
  const framesOfMove = async (reducedMotion) => {
    const visit = await browser.visit(t, "markup", { ...DESKTOP, reducedMotion });
    await openFirstLevel(visit);
    // Frames are stepped by a clock of the test's own, and each different picture counts.
    return visit.page.evaluate(() => {
      let time = Date.now() + 2000;
      Date.now = () => time;
      const picture = () => {
        time += 30;
        wasm_exports.frame();
        const row = new Uint8Array(4 * canvas.width);
        const { y, cell } = window.miauScreen.board;
        gl.readPixels(0, canvas.height - y - cell / 2, canvas.width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
        return row.join();
      };
      picture();
      ["keydown", "keyup"].forEach((name) => canvas.dispatchEvent(new KeyboardEvent(name, { code: "ArrowRight" })));
      return new Set(Array.from({ length: 6 }, picture)).size;
    });
  };
  assert.ok((await framesOfMove("no-preference")) > 2);
  assert.equal(await framesOfMove("reduce"), 1);
});

test("names and hints stay text", async (t) => {
  const visit = await browser.visit(t, "markup", DESKTOP);
  await openFirstLevel(visit);
  await visit.press("h");
  await visit.hear(MARKUP);
  await visit.hear("<b>Go right</b>");
  assert.equal(await visit.page.title(), `${MARKUP} · MIAU`);
  assert.equal(await visit.page.locator("[aria-live] :not(p)").count(), 0);
});

test("a site with damaged data says so", async (t) => {
  fs.cpSync(scratch("markup"), scratch("damaged"), { recursive: true });
  fs.truncateSync(scratch("damaged/miau-site.json"), 100);
  const visit = await browser.visit(t, "damaged", DESKTOP);
  await visit.page.getByText("MIAU could not start: miau-site.json cannot be used").waitFor();
});
