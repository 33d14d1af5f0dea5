// A site that was exported with a leaderboard, and the real server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { after, before, test } from "node:test";
import { MARKUP, PHONE, PROGRAM, SCRATCH, miau, start } from "./harness.js";

let [browser, server, board] = [];

before(async () => {
  const program = path.join(path.dirname(PROGRAM), "miau-leaderboard");
  server = spawn(program, ["--listen", "127.0.0.1:0"], { cwd: SCRATCH, stdio: ["ignore", "pipe", "ignore"] });
  board = String(await once(server.stdout, "data")).match(/http:\S+/)[0];
  miau("export", "--leaderboard", board, "--out", "game");
  browser = await start();
});

after(async () => {
  server?.kill();
  await browser?.stop();
});

test("a phone is asked, posts once the board answers, and shows the rank", async (t) => {
  const { moves } = JSON.parse(miau("solve", "daily", "--json"));
  const visit = await browser.visit(t, "game", { ...PHONE, reducedMotion: "reduce" });
  visit.page.on("dialog", (dialog) => dialog.accept(MARKUP));
  await visit.choose("Daily");
  await visit.choose("Play today's level");
  await visit.see("0 moves");
  await visit.type(moves);
  await visit.see("Post your daily results to 127.0.0.1");
  await visit.screenshot("leaderboard-question");
  assert.deepEqual(visit.faults, [], "nothing has been asked of the board");

  visit.otherOrigin = board;
  await visit.page.route(`${board}/**`, (route) => route.fulfill({ body: "Log in", headers: { "access-control-allow-origin": "*" } }));
  await visit.choose("Your name");
  await visit.choose("Post");
  await visit.see("will be sent later");
  await visit.page.unrouteAll();
  await visit.see("Rank 1 of 1");
  await visit.hear("Rank 1 of 1");
  await visit.screenshot("leaderboard-rank");

  await visit.page.goto(board);
  assert.equal(await visit.page.locator("bdi").textContent(), MARKUP);
  await visit.screenshot("leaderboard-page");
});
