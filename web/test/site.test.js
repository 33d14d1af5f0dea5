import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import {
  DESKTOP, MARKUP, PHONE, ROOT, SCRATCH, SIDEWAYS, SMALL_PHONE, exportLevelsInARow, gzippedSize, miau, solutionIn, start,
} from "./harness.js";

const DAY = "2027-03-14";
const scratch = (...names) => path.join(SCRATCH, ...names);
const solutionOf = (file) => solutionIn(fs.readFileSync(path.join(ROOT, file), "utf8"));
const FIRST = solutionOf("levels/first-words/first-steps.toml");
let browser;

before(async () => {
  const level = `name = "${MARKUP}"
    hint = "<b>Go right</b>"
    given = ["MIAU IS YOU", "FISH IS WIN"]
    map = "miau . . fish"`;
  fs.writeFileSync(scratch("markup.toml"), level);
  const drowning = `hint = "Mind the water."
    given = ["MIAU IS YOU", "WATER IS SINK", "FLAG IS WIN"]
    width = 9
    height = 7
    map = "flag . miau water"`;
  fs.writeFileSync(scratch("drowning.toml"), drowning);
  miau("export", "drowning.toml", "--out", "drowning");
  miau("export", "--out", "game");
  miau("export", "first-steps", "loose-brick", "a-change-of-cat", "wishful-thinking", "--out", "first");
  miau("export", "out-of-the-blue", "stepping-stones", "--out", "hidden");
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
  const total = gzippedSize("game");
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
  await visit.choose("Go on");
  await visit.see("1 of ");
  await visit.screenshot("home");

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

test("a pinch plays no move, and the next swipe does", async (t) => {
  const visit = await browser.visit(t, "game", PHONE);
  await openFirstLevel(visit);
  const [x, y] = await visit.cell(5, 3);
  await visit.touch("touchStart", [x - 20, y]);
  await visit.touch("touchStart", [x - 20, y], [x + 20, y]);
  for (const spread of [60, 110, 160]) await visit.touch("touchMove", [x - spread, y], [x + spread, y]);
  await visit.touch("touchEnd");
  assert.ok((await visit.texts()).includes("0 moves"));
  await visit.swipe("r");
  await visit.see("1 move");
});

test("a finger that rests on Undo goes on undoing", async (t) => {
  const visit = await browser.visit(t, "game", PHONE);
  await openFirstLevel(visit);
  await visit.type("rrrr");
  await visit.see("4 moves");
  await visit.touch("touchStart", await visit.see("Undo"));
  await visit.see("0 moves");
});

test("a double tap on Leave only leaves", async (t) => {
  const visit = await browser.visit(t, "first", PHONE);
  await openFirstLevel(visit);
  await visit.type(FIRST);
  const place = await visit.see("Leave");
  // The clock stands still, so that the two taps are close together however slow the frames are.
  await visit.page.evaluate(() => {
    const [now, time] = [Date.now, Date.now()];
    [Date.now, window.startClock] = [() => time, () => (Date.now = now)];
  });
  for (let tap = 0; tap < 2; tap++) await visit.tap(place);
  await visit.page.evaluate(() => void window.startClock());
  await visit.page.waitForTimeout(500);
  assert.ok((await visit.texts()).some((text) => text.startsWith("1 of ")));
  await visit.tap(place);
  await visit.see("0 moves");
});

test("the browser's Back goes back a screen at a time, and leaves only from the title", async (t) => {
  const visit = await browser.visit(t, "game", PHONE);
  const back = () => visit.page.evaluate(() => history.back());
  const isAtFirstEntry = () => visit.page.waitForFunction(() => history.state === null);
  await openFirstLevel(visit);
  await back();
  await visit.see("0 of ");
  await back();
  await visit.see("Continue");
  await visit.choose("Glossary");
  await visit.choose("‹");
  await isAtFirstEntry();
  await visit.choose("Continue");
  await visit.see("0 moves");
  await visit.page.reload();
  await visit.see("Continue");
  await isAtFirstEntry();
  await visit.page.goBack();
  assert.equal(visit.page.url(), "about:blank");
});

test("Full screen follows the browser, and there is no word of an Edit key", async (t) => {
  const visit = await browser.visit(t, "game", DESKTOP);
  const isTicked = (on) => visit.page.waitForFunction(
    ([key, on]) => JSON.parse(localStorage[key] ?? "{}").full_screen === on, [`${visit.prefix}settings.json`, on]);
  await visit.choose("Settings");
  await visit.see("Reduced motion");
  // The list of keys has a row of the same name.
  const box = (await visit.screen()).texts.find(({ text }) => text === "Full screen");
  await visit.page.mouse.click(box.x, box.y);
  await visit.page.waitForFunction(() => document.fullscreenElement);
  await isTicked(true);
  await visit.page.evaluate(() => document.exitFullscreen());
  await isTicked(false);
  await visit.choose("H");
  await visit.see("press…");
  await visit.press("e");
  await visit.seeExactly("E");
  assert.ok((await visit.texts()).every((text) => !text.includes("Edit")));
});

test("on a phone the scale stops where the room does, and its + stays put", async (t) => {
  const visit = await browser.visit(t, "game", PHONE);
  await visit.choose("Settings");
  await visit.see("+");
  const plus = async () => (await visit.screen()).texts.find(({ text }) => text === "+");
  const { x, y } = await plus();
  for (let tap = 0; tap < 3; tap++) await visit.tap([x / 2, y / 2]);
  await visit.seeExactly("110%");
  await visit.see("no room for more");
  assert.deepEqual(await plus(), { text: "+", x, y });
  await visit.screenshot("scale");
});

for (const [name, device] of Object.entries({ sideways: SIDEWAYS, small: SMALL_PHONE })) {
  test(`a ${name} phone shows no keys, the rules beside a hint, and the buttons of a card`, async (t) => {
    const visit = await browser.visit(t, "drowning", device);
    await openFirstLevel(visit);
    await visit.choose("Hint");
    const [, hintY] = await visit.see("for the next move");
    assert.ok((await visit.see("RULES"))[1] > hintY);
    await visit.see("MIAU IS YOU");
    const texts = await visit.texts();
    assert.ok(["↶ Undo", "Wait", "Ask again for the next move."].every((text) => texts.includes(text)), texts.join());
    await visit.screenshot(`${name}-hint`);
    await visit.swipe("r");
    await visit.see("Nothing is YOU");
    await visit.screenshot(`${name}-lost`);
    await visit.seeExactly("Restart");
    await visit.choose("Restart");
    await visit.see("0 moves");
  });
}

test("keys follow the letter of the layout, or else their place, and type once", async (t) => {
  const visit = await browser.visit(t, "game", DESKTOP);
  await openFirstLevel(visit);
  await visit.type("rrrr");
  const undos = [{ code: "KeyY", key: "z" }, { code: "KeyY", key: "z", ctrlKey: true }, { code: "KeyZ", key: "я" }];
  for (const [done, undo] of undos.entries()) {
    await visit.strike([undo]);
    await visit.see(`${3 - done} move`);
  }
  await visit.page.reload();
  await visit.choose("Daily");
  const [x, y] = await visit.see("New");
  await visit.page.mouse.click(x - 60, y);
  await visit.frames();
  await visit.strike(Array(6).fill({ code: "Backspace", key: "Backspace" }));
  await visit.page.keyboard.type("fish");
  await visit.seeExactly("fish");
});

test("a move in one tab keeps a guess made in another", async (t) => {
  const one = await browser.visit(t, "hidden", DESKTOP);
  await openFirstLevel(one);
  const other = await one.newTab();
  for (const text of ["Continue", "Hypotheses", "Add “blue is safe”"]) await other.choose(text);
  await other.see("Drop");
  await one.page.bringToFront();
  await one.type("rr");
  await one.see("“blue is safe”: supported");
  assert.equal((await one.progressOf("out-of-the-blue")).knowledge.witness.hypotheses.length, 1);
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
  await visit.see("0 of 4 solved");
  await visit.choose("What goes up");
  await visit.type(moves.slice(0, -1));
  await visit.hear("MIAU IS HAUNT");
  await visit.screenshot("mod");
  await visit.type(moves.slice(-1));
  await visit.see("Next level");
  await assertSameReplay(visit, "haunted.come-down", "haunted:come-down", moves, "--mods", `${ROOT}/mods/haunted`);
});

test("a mod's pictures move, and its sounds and its music are heard", async (t) => {
  const visit = await browser.visit(t, "haunted", DESKTOP, (page) => page.addInitScript(() => {
    const { start, stop } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (when, offset) {
      const isAudible = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.05);
      const what = this.loop ? (offset > 0 ? "music goes on" : "music") : "sound";
      if (isAudible) window.heard.push(`${what} of ${this.buffer.duration.toFixed(1)} s`);
      start.call(this, when, offset);
    };
    AudioBufferSourceNode.prototype.stop = function (when) {
      window.heard.push("stop");
      stop.call(this, when);
    };
  }));
  const hear = (what) => visit.page.waitForFunction((what) => window.heard.includes(what), what);
  await visit.choose("Levels");
  await visit.choose("What goes up");
  await hear("music of 13.2 s");
  const pictures = new Set();
  const [x, y] = await visit.cell(9, 1);
  for (let tries = 0; pictures.size < 3; tries++) {
    assert.ok(tries < 200, "the bat does not flap");
    pictures.add((await visit.page.screenshot({ clip: { x: x - 25, y: y - 25, width: 50, height: 50 } })).toString("hex"));
  }
  await visit.type(solutionOf("mods/haunted/levels/come-down.toml"));
  await hear("sound of 1.6 s");
  await visit.choose("Next level");
  await visit.see("Graveyard shift");
  const music = () => visit.page.evaluate(() => window.heard.filter((what) => !what.startsWith("sound")));
  assert.deepEqual(await music(), ["music of 13.2 s"]);
  await visit.press("m");
  await hear("stop");
  await visit.press("m");
  await hear("music goes on of 13.2 s");
});

test("a mod's setting is chosen on a phone, kept over a reload, and recorded in the replay", async (t) => {
  const visit = await browser.visit(t, "haunted", PHONE);
  await visit.choose("Settings");
  await visit.choose("Restless bats");
  await visit.screenshot("mod-settings");
  assert.deepEqual(JSON.parse(await visit.saved("settings.json")).mods, { haunted: { restless: "on" } });
  await visit.page.reload();
  await visit.choose("Levels");
  await visit.choose("Night watch");
  await visit.see("0 moves");
  await visit.screenshot("mod-tiles");
  const mods = ["--mods", `${ROOT}/mods/haunted`];
  await visit.type(JSON.parse(miau("solve", "haunted:night-watch", "--json", "--set", "haunted:restless=on", ...mods)).moves);
  await visit.see("with Restless bats: on");
  await visit.screenshot("mod-result");
  const replay = await visit.page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes("replays/"))[1]);
  fs.writeFileSync(scratch("restless.json"), replay);
  assert.match(miau("replay", "restless.json", "--verify", ...mods), /with Restless bats: on.* is won in/);
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a hidden rule is discovered on a ${name}`, async (t) => {
    const visit = await browser.visit(t, "hidden", device);
    const moves = solutionOf("levels/elsewhere/out-of-the-blue.toml");
    await openFirstLevel(visit);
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
  const levels = exportLevelsInARow("row");
  const visit = await browser.visit(t, "row", { viewport: { width: 400, height: 400 }, reducedMotion: "reduce" });
  await visit.choose("Play");
  for (const { id, solution, hasStory } of levels) {
    if (hasStory) await visit.choose("Begin");
    await visit.type(solution);
    fs.writeFileSync(scratch("browser.json"), await visit.saved(`replays/${id}.json`));
    await visit.press("Enter");
    assert.match(miau("replay", "browser.json", "--verify"), new RegExp(`${id} is won in`));
  }
});

test("the map leads into another world, whose own music is heard", async (t) => {
  const visit = await browser.visit(t, "game", DESKTOP, (page) => page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.loops = [];
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (this.loop) window.loops.push(Math.round(this.buffer.duration));
      start.call(this, ...times);
    };
  }));
  const hear = (seconds) => visit.page.waitForFunction((seconds) => window.loops.at(-1) === seconds, seconds);
  await openFirstLevel(visit);
  await hear(53);
  const steps = { "first-steps": "rr", "loose-brick": "ruu", "a-change-of-cat": "dddd", "wishful-thinking": "uurrrrrrrrr" };
  for (const [id, toTheNext] of Object.entries(steps)) {
    await visit.see("0 moves");
    await visit.type(solutionOf(`levels/first-words/${id}.toml`));
    await visit.choose("Go on");
    await visit.see(" solved");
    await visit.type(toTheNext);
    await visit.screenshot("home");
    await visit.press("Enter");
  }
  await visit.seeExactly("The Kitchen");
  await hear(44);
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

test("the time since the last move is kept over a reload", async (t) => {
  const visit = await browser.visit(t, "game", DESKTOP);
  await openFirstLevel(visit);
  await visit.type("r");
  const { milliseconds } = (await visit.progressOf("first-steps")).unfinished;
  await visit.page.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 2000;
  });
  await visit.page.reload();
  assert.ok((await visit.progressOf("first-steps")).unfinished.milliseconds >= milliseconds + 2000);
});

test("play goes on where storage is damaged", async (t) => {
  const visit = await browser.visit(t, "game", DESKTOP, stored({ "progress.json": "{ oops", "settings.json": "[]" }));
  await visit.hear("progress.json in this browser was damaged");
  await openFirstLevel(visit);
  await visit.type(FIRST);
  await visit.see("Solved at par");
  assert.equal(await visit.saved("progress.json.damaged-1"), "{ oops");
  assert.equal((await visit.progressOf("first-steps")).best.moves, FIRST);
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
    await visit.choose("Go on");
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

test("a mod's level that was saved as UTF-16 is played", async (t) => {
  fs.mkdirSync(scratch("wide"));
  fs.writeFileSync(scratch("wide/mod.lua"), 'return { id = "wide", levels = { "a.toml" } }');
  fs.writeFileSync(scratch("wide/a.toml"), '\uFEFFname = "Café"\nmap = "miau"', "utf16le");
  miau("export", "wide", "--out", "wide-site");
  const visit = await browser.visit(t, "wide-site", DESKTOP);
  await openFirstLevel(visit);
  await visit.see("Café");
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
