// Screen readers, gamepads, languages, phones, and playing offline.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { DESKTOP, MARKUP, PHONE, SCRATCH, SIDEWAYS, miau, start } from "./harness.js";

const FIRST = "rrrrrur";
const CONTROLS = ["button", "checkbox", "textbox", "slider"];
const STILL = { ...DESKTOP, reducedMotion: "reduce" };
const scratch = (name) => path.join(SCRATCH, name);
const walk = (name, noun) => `name = "${name}"
  given = ["MIAU IS YOU", "[${noun}] IS WIN"]
  nouns."${noun}" = "🦦"
  map = ["miau . ${noun}", "[${noun}] . ."]`;
let browser;

before(async () => {
  miau("export", "--out", "game");
  miau("export", "out-of-the-blue", "--out", "hidden");
  browser = await start();
});

after(() => browser?.stop());

/** Every text on the canvas is in the tree, and every control there has a name in words. */
async function assertReadable(visit, heading) {
  await visit.page.getByRole("heading", { name: heading }).first().waitFor({ state: "attached" });
  await visit.page.waitForTimeout(300);
  const tree = await visit.accessibilityTree();
  const plain = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const told = tree.map(({ name }) => plain(name)).join();
  const isDialog = tree.some(({ role }) => role === "dialog");
  // A button's key is drawn after its label, and is told with the board. Numbers on a map are told as names.
  const isTold = (text) => [text, text.replace(/(Space|[A-Z])$/, "")].some((it) => told.includes(plain(it))) || !/\p{L}/u.test(text);
  assert.deepEqual(isDialog ? [] : (await visit.texts()).filter((text) => !isTold(text)), [], heading);
  assert.deepEqual(tree.filter(({ role, name }) => CONTROLS.includes(role) && !/[\p{L}\p{N}]/u.test(name)), [], heading);
  return tree;
}

test("every menu is in the accessibility tree, and a screen reader works it", async (t) => {
  const visit = await browser.visit(t, "game", STILL);
  await assertReadable(visit, "MIAU");
  await visit.focusOn("button", "Play");
  for (const [button, heading] of [["Levels", "Levels"], ["Daily, Endless", "Daily and Endless"], ["Glossary", "Glossary"]]) {
    await visit.activate("button", button);
    await assertReadable(visit, heading);
    await visit.activate("button", "Back");
  }
  await visit.activate("button", "Settings");
  await assertReadable(visit, "Settings");
  await visit.focusOn("heading", "Settings");
  await visit.activate("checkbox", "High contrast");
  await visit.page.getByRole("checkbox", { name: "High contrast", checked: true }).waitFor({ state: "attached" });
  await visit.page.getByRole("button", { name: "More: Volume, now 60%" }).focus();
  await visit.frames();
  await visit.press("Enter");
  await visit.focusOn("button", "More: Volume, now 70%");
  await visit.press("Tab");
  await visit.focusOn("button", "Less: Music");
  const { high_contrast, volume_percent } = JSON.parse(await visit.saved("settings.json"));
  assert.deepEqual([high_contrast, volume_percent], [true, 70]);
});

test("the board is explored cell by cell, and the result and the map are worked by keys", async (t) => {
  const visit = await browser.visit(t, "game", STILL);
  await visit.focusOn("button", "Play");
  await visit.press("Enter");
  await visit.focusOn("application", "The board of First steps");
  const cells = (await assertReadable(visit, "First steps")).filter(({ role }) => role === "cell").map(({ name }) => name);
  assert.ok(cells.includes("Column 2, row 3: grass with flower.") && cells.some((name) => name.endsWith("the word YOU.")), cells.join());

  await visit.press("x");
  await visit.hear(/^Exploring.*miau/);
  await visit.press("ArrowRight");
  await visit.hear(/^Column \d+, row \d+: /);
  await visit.press("Escape");
  await visit.hear("Playing again.");
  await visit.see("0 moves");
  await visit.press("Tab");
  await visit.focusOn("button", "Back");
  await visit.type(FIRST);

  await visit.focusOn("button", "Go on");
  const card = await assertReadable(visit, "Solved at par");
  assert.ok(card.some(({ role, name }) => role === "dialog" && name.includes("Solved")) && card.every(({ name }) => name !== "Hint"));
  await visit.press("Enter");
  await visit.see("1 of ");
  if ((await visit.texts()).includes("Begin")) await visit.press("Enter");
  await assertReadable(visit, "Home");
  await visit.page.getByRole("cell", { name: "It leads to First steps, which is done." }).waitFor({ state: "attached" });
  await visit.press("PageDown");
  await visit.hear(/Loose brick\. Unsolved/i);
});

test("a screen reader makes a guess in the notebook", async (t) => {
  const visit = await browser.visit(t, "hidden", STILL);
  await visit.activate("button", "Play");
  await visit.activate("button", "Hypotheses");
  await visit.activate("button", "is dangerous");
  await visit.page.getByRole("button", { name: "is dangerous", pressed: true }).waitFor({ state: "attached" });
  await visit.activate("button", "Add “blue is dangerous”");
  await visit.page.getByRole("dialog", { name: "Hypotheses" }).getByText("untested").waitFor({ state: "attached" });
});

test("users' text stays text for a screen reader", async (t) => {
  fs.writeFileSync(scratch("markup.toml"), walk(MARKUP, "otter"));
  miau("export", "markup.toml", "--out", "markup");
  const visit = await browser.visit(t, "markup", STILL);
  await visit.activate("button", "Play");
  await visit.page.getByRole("heading", { name: MARKUP }).waitFor({ state: "attached" });
  assert.equal(await visit.page.locator("main img").count(), 0);
  assert.equal(JSON.parse(fs.readFileSync(scratch("markup/miau-app.webmanifest"))).name, `${MARKUP} · MIAU`);
});

test("a gamepad goes through a menu and wins a level", async (t) => {
  const visit = await browser.visit(t, "game", STILL, (page) => page.addInitScript(() => {
    const pad = { connected: true, buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [null, pad];
    localStorage["miau:/game/settings.json"] = '{ "repeat_rate": 0 }';
  }));
  const [A, X, UP, RIGHT] = [0, 2, 12, 15];
  const use = async (button, tilt) => {
    for (const isDown of [true, false]) {
      await visit.page.evaluate(async ([button, tilt, isDown]) => {
        const pad = navigator.getGamepads()[1];
        if (tilt) pad.axes[0] = isDown ? tilt : 0;
        else pad.buttons[button].pressed = isDown;
        await new Promise((resolve) => setTimeout(resolve, 20));
      }, [button, tilt, isDown]);
      await visit.frames();
    }
  };
  await visit.see("Play");
  await visit.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await use(A);
  await visit.see("0 moves");
  await use(null, -1);
  await visit.see("1 move");
  await use(X);
  for (const move of FIRST) await use(move === "u" ? UP : RIGHT);
  await visit.see("Solved at par");
});

test("the site can be installed, plays offline, and shows a new export at once", async (t) => {
  fs.writeFileSync(scratch("app.toml"), walk("Old walk", "otter"));
  miau("export", "app.toml", "--out", "app");
  const visit = await browser.visit(t, "app", { ...STILL, serviceWorkers: "allow" });
  const keptEditions = () => visit.page.evaluate(() => caches.keys());
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  const [first] = await keptEditions();
  await visit.accessibilityTree();
  const { installabilityErrors } = await visit.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  fs.writeFileSync(scratch("app.toml"), walk("New walk", "otter"));
  miau("export", "app.toml", "--out", "app");
  await visit.page.reload();
  await visit.choose("Play");
  await visit.see("New walk");
  await visit.page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  for (let tries = 0; (await keptEditions()).includes(first); tries++) await visit.page.waitForTimeout(tries < 600 ? 100 : assert.fail());

  t.after(() => browser.setDown(false));
  browser.setDown(true);
  await visit.page.goto(`${browser.origin}/app/?probe&offline`);
  await visit.see("Levels");
  await visit.press("Enter");
  await visit.see("New walk");
  await visit.type("rr");
  await visit.see("Solved");
});

const countTracing = (page) => page.addInitScript(() => {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.traced = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.traced.push(text);
    fillText.call(this, text, ...place);
  };
});

test("the language follows the browser, the address and Settings, and the site has the glyphs", async (t) => {
  const visit = await browser.visit(t, "game", { ...STILL, locale: "ja-JP" }, countTracing);
  const language = (tag) => visit.page.locator(`html[lang=${tag}]`).waitFor();
  await language("ja");
  await visit.see("Twemoji");
  await visit.press("Enter");
  await visit.see("ルール");
  await visit.press("h");
  await visit.screenshot("japanese");
  await visit.press("o");
  await visit.choose("Deutsch");
  await visit.see("Optionen");
  assert.deepEqual(await visit.page.evaluate(() => window.traced), []);
  await visit.page.reload();
  await visit.see("Optionen");
  await language("de");
  await visit.page.goto(`${browser.origin}/game/?probe&lang=es`);
  await visit.see("Niveles");
  await language("es");
});

test("a site carries the glyphs of its levels, and the browser draws those of a link", async (t) => {
  fs.writeFileSync(scratch("korean.toml"), walk("고양이 산책", "수달"));
  miau("export", "korean.toml", "--out", "korean");
  const carried = await browser.visit(t, "korean", STILL, countTracing);
  await carried.choose("Play");
  await carried.see("고양이 산책");
  await carried.screenshot("korean");
  assert.deepEqual(await carried.page.evaluate(() => window.traced), []);

  const linked = await browser.visit(t, miau("link", "korean.toml", "--site", `${browser.origin}/game/`).trim(), STILL, countTracing);
  await linked.choose("Play");
  await linked.see("0 moves");
  await linked.screenshot("korean-link");
  const traced = await linked.page.evaluate(() => window.traced);
  assert.ok(traced.includes("산") && traced.includes("수달"), traced.join());
});

for (const [name, device] of [["an upright", PHONE], ["a sideways", SIDEWAYS]]) {
  test(`on ${name} phone the page does not scroll, and every button is whole and 44 px`, async (t) => {
    const visit = await browser.visit(t, "game", { ...device, locale: "de-DE", reducedMotion: "reduce" });
    const assertFits = async (screen) => {
      await visit.page.waitForTimeout(400);
      await visit.screenshot(`${name.split(" ")[1]}-${screen}`);
      const faults = await visit.page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const unfit = [...document.querySelectorAll("[role=button]")].filter((button) => {
          const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
          return Math.min(width, height) < 43.5 || Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0;
        });
        return [...unfit.map((it) => it.textContent), ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page"] : [])];
      });
      assert.deepEqual(faults, [], screen);
    };
    const tapFirst = async (selector) => {
      const { x, y, width, height } = await visit.page.locator(selector).first().boundingBox();
      await visit.tap([x + width / 2, y + height / 2]);
    };
    await visit.see("Twemoji");
    await assertFits("title");
    await tapFirst("[role=button]");
    await visit.page.getByRole("table").waitFor({ state: "attached" });
    await assertFits("level");
    await visit.swipe(FIRST);
    await visit.page.getByRole("dialog").waitFor({ state: "attached" });
    await assertFits("result");
    await tapFirst("[role=dialog] [role=button]");
    await visit.page.getByRole("table").waitFor({ state: "attached" });
    await assertFits("map");
  });
}
