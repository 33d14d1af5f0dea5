// Debian's or Mozilla's own Firefox, driven over WebDriver BiDi.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
// Later versions of Playwright send a command that Firefox ESR does not know.
import { firefox } from "playwright-for-firefox";
import { DESKTOP, ROOT, SCRATCH, findProgram, miau, solutionIn, start } from "./harness.js";

const FIRST = solutionIn(fs.readFileSync(path.join(ROOT, "levels/first-words/first-steps.toml"), "utf8"));
/** What Playwright leaves on of Firefox's telemetry and of its own use of the network. */
const QUIET = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.server": "data:,",
  "toolkit.telemetry.unified": false,
};
let browser, server;

/** Even headless, Firefox has WebGL only with an X server. */
async function launchFirefox() {
  const options = "-displayfd 1 -noreset -nolisten tcp -screen 0 1280x900x24".split(" ");
  server = spawn(findProgram("XVFB", "Xvfb"), options, { stdio: ["ignore", "pipe", "ignore"] });
  const display = `:${String(await once(server.stdout, "data")).trim()}`;
  // Without the first of these, Firefox ignores the address of its settings server.
  const env = { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1", MOZ_ENABLE_WAYLAND: "0", DISPLAY: display };
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    env: { ...process.env, ...env },
    firefoxUserPrefs: QUIET,
  });
}

before(async () => {
  miau("export", "--editor", "--out", "studio");
  browser = await start(launchFirefox);
});

after(async () => {
  await browser?.stop();
  server?.kill();
});

test("Firefox wins a level, keeps the win over a reload, and saves a replay that the desktop verifies", async (t) => {
  const visit = await browser.visit(t, "studio", DESKTOP);
  assert.match(await visit.page.evaluate(() => navigator.userAgent), /Firefox/);
  await visit.choose("Play");
  await visit.see("0 moves");
  await visit.type(FIRST);
  await visit.see("Solved at par!");
  await visit.screenshot("firefox-won");
  fs.writeFileSync(path.join(SCRATCH, "firefox.json"), await visit.saved("replays/first-steps.json"));
  assert.match(miau("replay", "firefox.json", "--verify"), new RegExp(`is won in ${FIRST.length} moves`));
  await visit.page.reload();
  await visit.see("Continue");
});

test("Firefox edits a level and saves it, and the desktop solves what was saved", async (t) => {
  const visit = await browser.visit(t, "studio", DESKTOP);
  await visit.choose("Editor");
  await visit.drawWalk("flag", 3);
  await visit.press("Control+s");
  await visit.see("Save the level as");
  await visit.choose("Save");
  await visit.gone("(unsaved)");
  await visit.screenshot("firefox-editor");
  // The first letter of a stored file says that the rest is text.
  fs.writeFileSync(path.join(SCRATCH, "firefox.toml"), (await visit.saved("files/levels/level.toml")).slice(1));
  assert.equal(JSON.parse(miau("solve", "firefox.toml", "--json")).moves, "rrr");
});
