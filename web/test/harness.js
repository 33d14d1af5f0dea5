// Exports sites, serves them on loopback, and plays them in a browser as a person would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SCRATCH = fs.mkdtempSync(path.join(os.tmpdir(), "miau-web-"));
export const DESKTOP = { viewport: { width: 1100, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
export const MARKUP = "<img src=x onerror=alert(1)></script>";

export const PROGRAM = process.env.MIAU ?? path.join(ROOT, "target/debug/miau");
const SCREENSHOTS = path.join(ROOT, "target/web/screenshots");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const KEYS = { u: "ArrowUp", r: "ArrowRight", d: "ArrowDown", l: "ArrowLeft", w: "Space", 8: "KeyW", 6: "KeyD", 2: "KeyS", 4: "KeyA" };
const WAYS = { u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0] };
const DOUBLE_CLICK = 400;
const PATIENCE = Number(process.env.MIAU_PATIENCE_MS ?? 60_000);

/** Runs the desktop program in the scratch folder, and returns what it printed. */
export function miau(...args) {
  return execFileSync(PROGRAM, [...args, "--data-dir", "data"], { cwd: SCRATCH, encoding: "utf8", env: { ...process.env, LANGUAGE: "en" } });
}

/** Exports the built-in levels without their maps, so that each leads straight to the next. Returns them in that order. */
export function exportLevelsInARow(site) {
  const ids = miau("levels", "--json").trim().split("\n").map((line) => JSON.parse(line).id);
  miau("export", ...ids, "--out", site);
  const { worlds } = JSON.parse(fs.readFileSync(path.join(SCRATCH, site, "miau-site.json")));
  return worlds.flatMap((world) => world.levels).map(({ file }) => ({
    id: path.basename(file.name, ".toml"),
    solution: solutionIn(file.text),
    hasStory: /^story =/m.test(file.text),
  }));
}

export const solutionIn = (text) => text.match(/^solution = "(\w+)"/m)[1];

/** The bytes of a site in the scratch folder, with each file gzipped. */
export function gzippedSize(site) {
  const size = (name) => gzipSync(fs.readFileSync(path.join(SCRATCH, site, name))).length;
  return fs.readdirSync(path.join(SCRATCH, site)).reduce((sum, name) => sum + size(name), 0);
}

/** The program that an environment variable names, or else the first of these names on the PATH. */
export function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env[variable] ?? places.find(fs.existsSync) ?? assert.fail(`no ${names[0]} on PATH; set ${variable}`);
}

function launchChromium() {
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  return chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"), args });
}

/** A browser, and a plain file server for the scratch folder. */
export async function start(launch = launchChromium) {
  const browser = await launch();
  let isDown = false;
  const server = http.createServer((request, response) => {
    if (isDown) return request.destroy();
    const file = path.join(SCRATCH, new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    fs.readFile(file, (error, bytes) => {
      const type = TYPES[path.extname(file)] ?? "application/octet-stream";
      response.writeHead(error ? 404 : 200, { "content-type": type });
      response.end(bytes);
    });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const isOwn = (url) => [origin, `blob:${origin}`, pathToFileURL(SCRATCH).href].some((start) => url.startsWith(start));
  return {
    origin,
    /** Has the server drop every request, or answer again. */
    setDown: (down) => (isDown = down),
    /** Opens a site, or a whole address, in a fresh profile. The test fails if the page logs an error or asks another
     * host for anything. */
    async visit(test, site, device, prepare = () => {}) {
      const context = await browser.newContext({ serviceWorkers: "block", ...device });
      const visit = new Visit(await context.newPage(), site, device);
      visit.page.setDefaultTimeout(PATIENCE);
      visit.page.on("pageerror", (error) => visit.faults.push(error.message));
      visit.page.on("console", (message) => message.type() === "error" && visit.faults.push(message.text()));
      visit.page.on("request", (request) => isOwn(request.url()) || request.url().startsWith(visit.otherOrigin) || visit.faults.push(request.url()));
      test.after(async () => {
        await context.close();
        assert.deepEqual(visit.faults, []);
      });
      await prepare(visit.page);
      const address = new URL(URL.canParse(site) ? site : `${origin}/${site}/`);
      address.searchParams.set("probe", "");
      await visit.page.goto(address.href);
      return visit;
    },
    async stop() {
      await browser.close();
      server.close();
      fs.rmSync(SCRATCH, { recursive: true });
    },
  };
}

class Visit {
  faults = [];
  lastClick = 0;
  /** One more that the page may ask. */
  otherOrigin = null;

  constructor(page, site, device) {
    Object.assign(this, { page, device, prefix: `miau:/${site}/` });
  }

  frames() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Opens the same site in a second tab, which shares the first one's storage. */
  async newTab() {
    const tab = Object.assign(new Visit(await this.page.context().newPage(), "", this.device), { prefix: this.prefix });
    await tab.page.goto(this.page.url());
    return tab;
  }

  screen() {
    return this.page.evaluate(() => window.miauScreen);
  }

  /** Waits for a text on the canvas, and returns its middle. An exact match comes before a partial one. */
  async see(wanted) {
    const find = (wanted) => {
      const texts = window.miauScreen?.texts ?? [];
      return texts.findLast(({ text }) => text === wanted) ?? texts.findLast(({ text }) => text.includes(wanted));
    };
    const appear = () => this.page.waitForFunction(find, wanted).catch(async () =>
      assert.fail(`"${wanted}" is not in ${JSON.stringify((await this.screen())?.texts.map(({ text }) => text))}`));
    // A new panel takes a few frames to find its place.
    await appear();
    await this.frames();
    const { x, y } = await (await appear()).jsonValue();
    const scale = this.device.deviceScaleFactor ?? 1;
    return [x / scale, y / scale];
  }

  async seeExactly(wanted) {
    await this.page.waitForFunction((wanted) => window.miauScreen?.texts.some(({ text }) => text === wanted), wanted);
    return this.see(wanted);
  }

  /** The middle of a cell of the board. */
  async cell(column, row) {
    const { x, y, cell } = (await this.screen()).board;
    const scale = this.device.deviceScaleFactor ?? 1;
    return [(x + (column + 0.5) * cell) / scale, (y + (row + 0.5) * cell) / scale];
  }

  /** Waits for a text in the live region. */
  hear(text) {
    return this.page.locator("[aria-live] p", { hasText: text }).last().waitFor({ state: "attached" });
  }

  /** Waits until the keys go to the element with this role and name, as the browser tells a screen reader. */
  async focusOn(role, name) {
    await this.page.getByRole(role, { name }).and(this.page.locator(":focus")).waitFor({ state: "attached" });
  }

  /** What a screen reader does to press something, with no key and no pointer. */
  async activate(role, name) {
    await this.page.getByRole(role, { name, exact: true }).dispatchEvent("click");
    await this.frames();
  }

  /** Chromium's own accessibility tree, as each node's role, name and properties. */
  async accessibilityTree() {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const { nodes } = await this.devtools.send("Accessibility.getFullAXTree");
    return nodes.filter((node) => !node.ignored).map(({ role, name, properties }) => ({
      role: role.value,
      name: name?.value ?? "",
      ...Object.fromEntries(properties.map(({ name, value }) => [name, value.value])),
    }));
  }

  async texts() {
    await this.frames();
    return (await this.screen()).texts.map(({ text }) => text);
  }

  async choose(text) {
    const place = await this.see(text);
    // Sooner than this, a second click in one place would be the rest of a double click.
    await this.page.waitForTimeout(Math.max(0, this.lastClick + DOUBLE_CLICK - Date.now()));
    await (this.device.hasTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
    await this.frames();
    this.lastClick = Date.now();
  }

  async gone(unwanted) {
    await this.page.waitForFunction((unwanted) => window.miauScreen.texts.every(({ text }) => !text.includes(unwanted)), unwanted);
  }

  async clickCell(column, row) {
    await this.page.mouse.click(...(await this.cell(column, row)));
    await this.frames();
  }

  /** Types into the field that has the keys, and presses Enter. */
  async enter(text) {
    await this.page.keyboard.type(text);
    await this.frames();
    await this.press("Enter");
  }

  /** In a blank editor, makes a level in which the cat walks some steps to a noun, and waits for its proof. */
  async drawWalk(goal, steps) {
    await this.see("Not finished yet");
    for (const [row, sentence] of ["miau is you", `${goal} is win`].entries()) {
      await this.press("t");
      await this.enter(sentence);
      await this.see("stamps it");
      await this.clickCell(0, row);
      await this.see(sentence.toUpperCase());
    }
    for (const key of ["b", "1"]) await this.press(key);
    await this.clickCell(5, 5);
    await this.press("/");
    await this.enter(goal);
    await this.clickCell(5 + steps, 5);
    await this.see(`Solvable in ${steps}`);
  }

  /** Chooses a button that makes a download, and returns the path of the file. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(button)]);
    const file = path.join(SCRATCH, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  async upload(button, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose(button)]);
    await chooser.setFiles(file);
  }

  /** With no frame between its start and its end: a slow one would make it a long press. */
  async tap(place) {
    await this.page.touchscreen.tap(...place);
    await this.frames();
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames();
  }

  type(moves) {
    return this.strike([...moves].map((move) => ({ code: KEYS[move] })));
  }

  /** Presses and releases keys, each given as the fields of its event. */
  async strike(keys) {
    // All within one task, as a slow frame between a key's press and its release would make it repeat.
    await this.page.evaluate((keys) => {
      for (const key of keys) {
        for (const name of ["keydown", "keyup"]) {
          document.activeElement.dispatchEvent(new KeyboardEvent(name, { ...key, bubbles: true }));
        }
      }
    }, keys);
    await this.frames();
  }

  /** `places` are those of all the fingers that are down afterwards. */
  async touch(type, ...places) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.frames();
  }

  async drag([x, y], [across, down]) {
    await this.touch("touchStart", [x, y]);
    await this.touch("touchMove", [x + across, y + down]);
    await this.touch("touchEnd");
  }

  async swipe(moves) {
    for (const move of moves) {
      await (move === "w" ? this.choose("Wait") : this.drag(await this.cell(5, 3), WAYS[move].map((part) => part * 60)));
    }
  }

  /** Waits for a file to be saved, and returns its text. */
  async saved(name) {
    const text = await this.page.waitForFunction((key) => localStorage.getItem(key), this.prefix + name)
      .catch(() => assert.fail(`${name} was not saved`));
    return text.jsonValue();
  }

  /** Waits for a level's progress to be saved, and returns it. */
  async progressOf(level) {
    const find = (start) =>
      Object.entries(localStorage).find(([key]) => key.startsWith(start) && key.endsWith(".json"))?.[1];
    const text = await this.page.waitForFunction(find, `${this.prefix}progress/levels/${level}-`);
    return JSON.parse(await text.jsonValue());
  }

  async screenshot(name) {
    const device = this.device.hasTouch ? "phone" : "desktop";
    await this.page.screenshot({ path: path.join(SCREENSHOTS, `${device}-${name}.png`) });
  }
}

/** Prints the times of a benchmark. */
export function report(t, what, times) {
  const sorted = times.toSorted((one, other) => one - other);
  const [median, most, slowest] = [0.5, 0.95, 1].map((share) => Math.round(sorted[Math.floor(share * (sorted.length - 1))]));
  t.diagnostic(`${sorted.length} ${what}: median ${median} ms, 95% within ${most} ms, slowest ${slowest} ms`);
}
