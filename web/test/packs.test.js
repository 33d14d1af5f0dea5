import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, MARKUP, PHONE, ROOT, SCRATCH, gzippedSize, miau, start } from "./harness.js";

const WALK = `given = ["MIAU IS YOU", "OTTER IS WIN"]
  nouns.otter = "🦦"
  map = ["miau . otter", ". . ."]`;
const scratch = (name) => path.join(SCRATCH, name);
let browser;

before(async () => {
  miau("export", "--editor", "--out", "studio");
  miau("export", "--out", "game");
  fs.writeFileSync(scratch("walk.toml"), `name = "${MARKUP}"\n${WALK}`);
  browser = await start();
});

after(() => browser?.stop());

const linkTo = (what, site) => miau("link", what, "--site", `${browser.origin}/${site}/`).trim();

/** Adds a level in which the cat walks to an otter, and comes back to the pack. */
async function addLevel(visit, steps) {
  await visit.choose("+ Level");
  await visit.drawWalk("otter", steps);
  await visit.screenshot("editor");
  await visit.press("Control+s");
  await visit.gone("(unsaved)");
  await visit.press("Control+b");
  await visit.see(`${steps} of ${steps} proved`);
}

test("a site with the editor is under 4 MB gzipped", (t) => {
  const total = gzippedSize("studio");
  t.diagnostic(`${total} bytes`);
  assert.ok(total < 4_000_000, `${total} bytes`);
});

test("a blank editor becomes a game in one file, which is played from the disk to its ending", async (t) => {
  const author = await browser.visit(t, "studio", DESKTOP);
  await author.choose("Editor");
  await author.choose("Pack");
  await author.see("Its name");
  await author.enter("Honey");
  await author.choose("Add a noun…");
  await author.see("A noun for the whole pack");
  await author.enter("otter");
  await author.choose("told when the game is won");
  await author.page.keyboard.type(MARKUP);
  for (const steps of [1, 2, 3]) await addLevel(author, steps);
  await author.choose("+ Map");
  await author.see("players begin here");
  await author.screenshot("pack");
  await author.choose("Share");
  await author.see("Every level is proved");
  const [page, zip] = [await author.download("One file"), await author.download("Mod zip")];
  await author.screenshot("share");
  assert.match(miau("check", zip), /honey/);

  const friend = await browser.visit(t, pathToFileURL(page).href, DESKTOP);
  await friend.seeExactly("Honey");
  await friend.screenshot("pack-title");
  await friend.choose("Play");
  for (const steps of [1, 2, 3]) {
    await friend.see(`${steps - 1} of 3 solved`);
    await friend.clickCell(2 + 2 * steps, 2);
    await friend.see(`${steps}  Level ${steps}`);
    if (steps === 2) await friend.screenshot("map");
    await friend.press("Enter");
    await friend.see("0 moves");
    await friend.type("r".repeat(steps));
    await friend.choose(steps < 3 ? "Go on" : "To the ending");
  }
  await friend.seeExactly(MARKUP);
  await friend.screenshot("ending");
  assert.equal(await friend.page.locator("img[src=x]").count(), 0);

  const other = await browser.visit(t, "studio", DESKTOP);
  await other.choose("Editor");
  await other.choose("Pack");
  await other.upload("Open a zip…", zip);
  await other.see("3 of 3 proved");
});

test("a link plays on a site without its emoji or an editor, and one that is cut short says so", async (t) => {
  const link = linkTo("walk.toml", "game");
  const visit = await browser.visit(t, link, PHONE);
  await visit.seeExactly(MARKUP);
  assert.ok(!(await visit.texts()).includes("Remix"));
  await visit.screenshot("link");
  await visit.choose("Play");
  await visit.see("0 moves");
  await visit.type("rr");
  await visit.see("Solved");
  assert.equal(await visit.page.locator("img[src=x]").count(), 0);
  await (await browser.visit(t, link.slice(0, -40), DESKTOP)).see("cut short");
});

test("a linked pack is remixed, and a draft outlives the page", async (t) => {
  const visit = await browser.visit(t, linkTo(path.join(ROOT, "mods/gadgets"), "studio"), DESKTOP);
  await visit.choose("Remix");
  await visit.see("7 of 7 proved");
  await visit.choose("+ Level");
  await visit.see("Not finished yet");
  await visit.clickCell(3, 3);
  await visit.see("(unsaved)");
  await visit.page.goto(`${browser.origin}/studio/?probe`);
  await visit.choose("Editor");
  await visit.choose("Restore");
  await visit.see("level-8.toml (unsaved)");
});

test("progress goes from a browser to the desktop and on to another browser", async (t) => {
  const openProgress = async (visit) => {
    await visit.choose("Settings");
    await visit.see("Volume");
    await visit.page.mouse.move(550, 400);
    await visit.page.mouse.wheel(0, 5000);
    await visit.page.waitForTimeout(500);
  };
  const first = await browser.visit(t, "game", DESKTOP);
  await first.choose("Play");
  await first.see("0 moves");
  await first.type(JSON.parse(miau("solve", "first-steps", "--json")).moves);
  await first.see("Solved");
  await first.page.reload();
  await openProgress(first);
  assert.match(miau("progress", "load", await first.download("Save to a file")), /1 new win/);
  miau("progress", "save", "desktop.json");
  const second = await browser.visit(t, "game", DESKTOP);
  await openProgress(second);
  await second.upload("Load from a file", scratch("desktop.json"));
  await second.see("1 new win");
  await second.screenshot("progress");
});
