// Loads the player, and lends it what src/platform/browser/bridge.rs declares.
// `canvas`, `importObject`, `plugins`, `wasm_memory` and `wasm_exports` are miniquad's, from miau-glue.js.
(() => {
  "use strict";

  const NARRATED_LINES = 30;
  const [NONE, FULL, REFUSED] = [-1, -1, -2];
  const element = (id) => document.getElementById(id);
  const bytesAt = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);
  const textAt = (pointer, length) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytesAt(pointer, length));
  let phase = "loading";

  // What the page says itself, in the first language that it has of those that are asked for.
  const { dataset } = document.documentElement;
  const query = new URLSearchParams(location.search);
  const languages = [query.get("lang") ?? "", dataset.language, ...navigator.languages];
  const allTexts = new Map(Object.entries(JSON.parse(document.body.dataset.texts)));
  let texts;

  function speak(tags) {
    const tag = tags.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => allTexts.has(tag)) ?? "en";
    [texts, document.documentElement.lang] = [allTexts.get(tag), tag];
  }

  speak(languages);
  element("status").textContent = texts.loading;

  /** Covers the game with the first thing that went wrong. */
  function fail(reason) {
    if (phase === "failed") return;
    element("cover").hidden = false;
    element("status").textContent = `${phase === "loading" ? texts.notStarted : texts.stopped} ${reason}`;
    element("screen").hidden = true;
    phase = "failed";
  }

  // Frames: one on any input, and one whenever the player has asked for it.

  let [isFrameDue, alarm, alarmTime] = [false, null, Infinity];

  function frame() {
    if (phase !== "running") return;
    clearTimeout(alarm);
    alarmTime = Infinity;
    try {
      wasm_exports.frame();
    } catch (error) {
      fail(error.message);
    }
  }

  function wake() {
    if (isFrameDue) return;
    isFrameDue = true;
    requestAnimationFrame(() => {
      isFrameDue = false;
      frame();
    });
  }

  function wakeIn(seconds) {
    const delay = Math.min(seconds, 60) * 1000;
    if (delay <= 0) return wake();
    if (performance.now() + delay >= alarmTime) return;
    clearTimeout(alarm);
    [alarm, alarmTime] = [setTimeout(wake, delay), performance.now() + delay];
  }

  const INPUTS = "keydown keyup paste mousedown mousemove mouseup wheel touchstart touchmove touchend touchcancel";
  for (const name of `${INPUTS} resize focus blur`.split(" ")) addEventListener(name, wake, true);

  // A hidden page gets no frames, so it runs one itself, in which the player saves.
  let isLeaving = false;

  function leave() {
    isLeaving = true;
    frame();
    isLeaving = false;
  }

  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : wake()));

  // Input that miniquad gets wrong.

  let isNewlyTouched = false;
  addEventListener("touchstart", (event) => (isNewlyTouched ||= event.touches.length === 1), true);

  // It takes every finger for the same pointer, so a pinch would be a run of swipes. From the second finger until the
  // last is lifted the player hears nothing, and it forgets the first finger as it does at any new touch.
  let isPinching = false;
  for (const name of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(name, (event) => {
      isPinching ||= event.touches.length > 1;
      if (!isPinching) return;
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
      [isPinching, isNewlyTouched] = [event.touches.length > 0, true];
    }, { capture: true, passive: false });
  }

  let isUsingTouch = matchMedia("(hover: none)").matches;
  addEventListener("pointerdown", (event) => (isUsingTouch = event.pointerType !== "mouse"), true);
  addEventListener("keydown", () => (isUsingTouch = false), true);

  // miniquad tells only a key's position while Ctrl is held, types a US sign for two keys of every layout, swallows F5, and
  // does not know Cmd. So the player gets each press from here: its position, and then the character that it has.
  const KEPT_FROM_BROWSER = /^(Arrow.*|Tab|Backspace|F([1-46-9]|10)|[ '/])$/;

  // In the editor these are its own too. Ctrl+V is left to the browser, which then sends the clipboard.
  let takesShortcuts = false;
  const isShortcut = (event) =>
    event.key === "F5" || (event.altKey && event.key.startsWith("Arrow")) ||
    ((event.ctrlKey || event.metaKey) && /^(Key[^V]|Digit.)$/.test(event.code) && event.key.toLowerCase() !== "v");
  canvas.addEventListener("contextmenu", (event) => takesShortcuts && event.preventDefault());

  const isForPlayer = ({ target }) =>
    phase === "running" && (target === canvas || target === document.body || element("screen").contains(target));
  const modifiersOf = (event) => (event.ctrlKey || event.metaKey ? SAPP_MODIFIER_CTRL : 0) |
    (event.shiftKey ? SAPP_MODIFIER_SHIFT : 0) | (event.altKey ? SAPP_MODIFIER_ALT : 0);

  addEventListener("keyup", (event) => {
    if (!isForPlayer(event)) return;
    event.stopPropagation();
    wasm_exports.key_up(into_sapp_keycode(event.code), modifiersOf(event));
  }, true);
  addEventListener("keydown", (event) => {
    if (takesShortcuts && isShortcut(event)) event.preventDefault();
    if (!isForPlayer(event)) return;
    event.stopPropagation();
    const position = into_sapp_keycode(event.code);
    wasm_exports.key_down(position, modifiersOf(event), event.repeat);
    if ([...event.key].length === 1) wasm_exports.key_press(event.key.codePointAt(0));
    // macOS sends no release for a key that is pressed with Cmd.
    if (event.metaKey) wasm_exports.key_up(position, 0);
    else if (KEPT_FROM_BROWSER.test(event.key)) event.preventDefault();
  }, true);
  addEventListener("keypress", (event) => event.stopPropagation(), true);
  canvas.addEventListener("webglcontextlost", () => {
    leave();
    fail(texts.graphicsLost);
  });

  // The browser's Back. Each screen above the title has an entry in the history, and going back to an earlier entry
  // counts as Escape. The entries are made as the screens open, since browsers skip those that no gesture led to.

  let [depth, hasGoneBack, isRewinding] = [0, false, false];
  const entryDepth = () => history.state?.miauDepth ?? 0;

  function setDepth(screens) {
    depth = screens;
    if (isRewinding || isLeaving) return;
    while (entryDepth() < depth) history.pushState({ miauDepth: entryDepth() + 1 }, "");
    isRewinding = entryDepth() > depth;
    if (isRewinding) history.go(depth - entryDepth());
  }

  addEventListener("popstate", () => {
    [hasGoneBack, isRewinding] = [!isRewinding && entryDepth() < depth, false];
    wake();
  });

  // Full screen, which the browser may refuse or end by itself. miniquad's own would leave the live region out.

  let hasLeftFullScreen = false;

  function noteFullScreen() {
    hasLeftFullScreen = !document.fullscreenElement;
    wake();
  }

  async function setFullScreen(on) {
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      noteFullScreen();
    }
  }

  document.addEventListener("fullscreenchange", noteFullScreen);

  // Sound. Browsers allow it only after a key or a touch.

  let audio = null;
  for (const name of ["keydown", "mousedown", "touchend"]) {
    addEventListener(name, () => {
      audio ??= window.AudioContext ? new AudioContext() : null;
      audio?.resume().then(playMusic, () => {});
    }, true);
  }

  // A page that is not seen is not heard.
  document.addEventListener("visibilitychange", () => audio?.[document.hidden ? "suspend" : "resume"]().catch(() => {}));

  function play(pointer, count, rate, loudness) {
    if (audio?.state !== "running") return;
    const buffer = audio.createBuffer(1, count, rate);
    buffer.getChannelData(0).set(new Float32Array(wasm_memory.buffer, pointer, count).map((x) => x * loudness));
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start();
  }

  // Mods' sounds and music are files beside the page, which the browser decodes.

  const [FADE_SECONDS, LATEST_SOUND_MS] = [1 / 3, 500];
  const sounds = new Map();

  /** Resolves to null for a file that is missing or that this browser cannot play. Given `bytes`, it fetches nothing. */
  async function decode(name, bytes) {
    try {
      // A pack in the editor has a sound's own bytes in place of a name, and those must not be taken for an address.
      if (!bytes && !/^miau-sound-\w+\.\w+$/.test(name)) return null;
      const { buffer } = bytes?.slice() ?? (await download(name));
      // This kind of context needs no key or touch first.
      return await new OfflineAudioContext(2, 1, 44100).decodeAudioData(buffer);
    } catch (error) {
      console.warn(`${name} cannot be played: ${error.message}`);
      return null;
    }
  }

  function prepareSound(name) {
    if (!sounds.has(name)) sounds.set(name, decode(name));
    return sounds.get(name);
  }

  /** Returns the source, and the parameter that is its loudness. */
  function startSound(buffer, loudness, { loop = false, offset = 0 } = {}) {
    const [source, volume] = [new AudioBufferSourceNode(audio, { buffer, loop }), new GainNode(audio, { gain: loudness })];
    source.connect(volume).connect(audio.destination);
    source.start(0, offset);
    return { source, gain: volume.gain };
  }

  async function playSound(name, loudness) {
    const asked = performance.now();
    const buffer = await prepareSound(name);
    if (buffer && audio?.state === "running" && performance.now() - asked < LATEST_SOUND_MS) startSound(buffer, loudness);
  }

  // The last music that was asked for. Only that is kept, as a decoded minute takes 20 MB.
  let music = { name: "", buffer: null, loudness: 0, offset: 0, voice: null };

  /** Brings what is heard into line with `music`. At a loudness of 0 it waits where it is. */
  function playMusic() {
    if (!audio || !music.buffer) return;
    const now = audio.currentTime;
    if (music.loudness > 0) music.voice ??= { ...startSound(music.buffer, 0, { loop: true, offset: music.offset }), now };
    music.voice?.gain.setTargetAtTime(music.loudness, now, FADE_SECONDS / 5);
    if (music.loudness > 0 || !music.voice) return;
    music.voice.source.stop(now + FADE_SECONDS);
    music.offset = (music.offset + now - music.voice.now) % music.buffer.duration;
    music.voice = null;
  }

  async function loopSound(name, loudness, bytes) {
    music.loudness = name === music.name ? loudness : 0;
    playMusic();
    if (name === "" || name === music.name) return;
    const next = (music = { name, buffer: null, loudness, offset: 0, voice: null });
    next.buffer = await decode(name, bytes);
    playMusic();
  }

  // In the order of the player's `SoundUse`.
  const soundUses = [prepareSound, playSound, loopSound];

  // Storage. Sites that share a host keep their saves apart, by folder. A page that is one file may be moved
  // about, so it has a name for them.

  const ownName = dataset.saves;
  const prefix = ownName ? `miau:${ownName}/` : `miau:${new URL(".", location).pathname}`;
  const keyAt = (pointer, length) => prefix + textAt(pointer, length);
  let held = null;
  const hold = (bytes) => (held = bytes).length;

  function read(name, nameLength) {
    try {
      const text = localStorage.getItem(keyAt(name, nameLength));
      return text === null ? NONE : hold(new TextEncoder().encode(text));
    } catch {
      return REFUSED;
    }
  }

  function write(name, nameLength, text, length) {
    try {
      localStorage.setItem(keyAt(name, nameLength), textAt(text, length));
      return 0;
    } catch (error) {
      return error.name === "QuotaExceededError" ? FULL : REFUSED;
    }
  }

  function list(folder, length) {
    try {
      const start = keyAt(folder, length);
      const names = Object.keys(localStorage).filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
      return hold(new TextEncoder().encode(JSON.stringify(names)));
    } catch {
      return REFUSED;
    }
  }

  function remove(name, length) {
    try {
      localStorage.removeItem(keyAt(name, length));
    } catch {
      // Where storage is refused, nothing is in it.
    }
  }

  // Files to and from the user.

  const LARGEST_UPLOAD = 64 << 20;
  const uploads = [];

  async function upload(files) {
    for (const file of [...files]) {
      // One byte too many is enough for the player to refuse it.
      const bytes = await file.slice(0, LARGEST_UPLOAD + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
      uploads.push({ name: file.name, bytes: new Uint8Array(bytes) });
      wake();
    }
  }

  function chooseFile(accept) {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.addEventListener("change", () => upload(input.files));
    input.click();
  }

  for (const name of ["dragover", "drop"]) {
    addEventListener(name, (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (name === "drop") upload(event.dataTransfer.files);
    }, true);
  }

  function save(name, nameLength, bytes, length) {
    const href = URL.createObjectURL(new Blob([bytesAt(bytes, length)]));
    Object.assign(document.createElement("a"), { href, download: textAt(name, nameLength) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  // A link is read as the player starts, so another that is opened in this tab has to start it again.
  addEventListener("hashchange", () => location.reload());

  function copy(text) {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    // Pages that are not served over HTTPS have only the old way.
    const copyTheOldWay = () => {
      addEventListener("copy", fill, { once: true });
      document.execCommand("copy");
    };
    navigator.clipboard ? navigator.clipboard.writeText(text).catch(copyTheOldWay) : copyTheOldWay();
  }

  function ask(question, questionLength, text, length) {
    const answer = prompt(textAt(question, questionLength), textAt(text, length));
    return answer === null ? NONE : hold(new TextEncoder().encode(answer));
  }

  function narrate(text) {
    const log = element("narration");
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.childElementCount > NARRATED_LINES) log.firstElementChild.remove();
  }

  const [requests, network] = [[], openRequests(wake)];
  const showOutline = mirrorScreen(element("screen"), canvas, (request) => {
    requests.push(request);
    wake();
  });

  // In the order of the player's `Channel` and `Condition`.
  const channels = [
    (text) => (document.title = text),
    narrate,
    (text) => (window.miauScreen = JSON.parse(text)),
    fail,
    chooseFile,
    (text) => (takesShortcuts = text !== ""),
    (text) => showOutline(JSON.parse(text)),
    (text) => speak([text]),
    network.send,
  ];
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const isProbed = query.has("probe");
  const conditions = [
    () => isLeaving,
    () => reducedMotion.matches,
    () => isProbed,
    () => ([isNewlyTouched, (isNewlyTouched = false)])[0],
    () => isUsingTouch,
    () => ([hasGoneBack, (hasGoneBack = false)])[0],
    () => ([hasLeftFullScreen, (hasLeftFullScreen = false)])[0],
  ];

  let [glue, isGlueWanted] = [null, false];

  function glueOnceFetched() {
    if (!isGlueWanted) download("miau-glue.js").then((bytes) => (glue = bytes), () => (isGlueWanted = false));
    isGlueWanted = true;
    return glue;
  }

  /** In the order of the player's `Part`. Each gives bytes, text or nothing. */
  const parts = (player, site, font, boldFont) => [
    () => site,
    () => location.href,
    () => uploads[0]?.name,
    () => uploads.shift()?.bytes,
    () => player,
    glueOnceFetched,
    () => font,
    () => boldFont,
    () => languages.join(),
    watchGamepads(wake),
    () => requests.shift(),
    () => crypto.getRandomValues(new Uint8Array(24)),
  ];

  const holdAny = (part) => (part == null ? NONE : hold(typeof part === "string" ? new TextEncoder().encode(part) : part));

  const bridge = (parts) => ({
    miau_take: (pointer) => bytesAt(pointer, held.length).set(held),
    miau_part: (part) => holdAny(parts[part]()),
    miau_read: read,
    miau_write: write,
    miau_list: list,
    miau_remove: remove,
    miau_download: save,
    miau_tell: (channel, pointer, length) => channels[channel](textAt(pointer, length)),
    miau_play: play,
    miau_loop_recording: (pointer, length, id, loudness) =>
      void loopSound(`tune ${id}`, loudness, new Uint8Array(wasm_memory.buffer, pointer, length)),
    miau_sound: (use, pointer, length, loudness) => void soundUses[use](textAt(pointer, length), loudness),
    miau_ask: ask,
    miau_reply: (id) => holdAny(network.take(id)),
    miau_trace: (pointer, length, isBold) => holdAny(JSON.stringify(traceText(textAt(pointer, length), isBold) ?? undefined)),
    miau_is: (condition) => conditions[condition](),
    miau_wake_in: wakeIn,
    miau_set_depth: setDepth,
    // In place of miniquad's own.
    sapp_schedule_update: wake,
    sapp_set_clipboard: (pointer, length) => copy(textAt(pointer, length)),
    sapp_set_fullscreen: setFullScreen,
  });

  /** A page that is one file has each of the site's other files in a script element of that name. */
  async function unpack(script) {
    if (script.type !== "application/gzip") return new TextEncoder().encode(script.textContent);
    const text = atob(script.textContent);
    const packed = new Uint8Array(text.length);
    for (let place = 0; place < text.length; place++) packed[place] = text.charCodeAt(place);
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  async function download(name) {
    if (element(name)) return unpack(element(name));
    if (location.protocol === "file:") throw new Error(texts.needsServer);
    // The files are checked with the server each time, so that a new export never meets an old player.
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name} ${texts.missing} (${response.status}).`);
    return new Uint8Array(await response.arrayBuffer());
  }

  /** Browsers allow this only over HTTPS and on localhost, and not in every frame. The game plays without it. */
  async function keepForOffline() {
    try {
      if (document.querySelector("link[rel=manifest]")) await navigator.serviceWorker?.register("miau-offline.js");
    } catch (error) {
      console.warn(`The site cannot be kept for playing offline: ${error.message}`);
    }
  }

  async function start() {
    // miniquad gets this context when it asks for one. All is drawn with smooth edges, and multisampling would double a frame's cost.
    if (!canvas.getContext("webgl", { antialias: false, alpha: false, depth: false })) throw new Error(texts.noWebGl);
    const files = await Promise.all(["miau-player.wasm", "miau-site.json", "miau-font.ttf", "miau-font-bold.ttf"].map(download));
    register_plugins(plugins);
    Object.assign(importObject.env, bridge(parts(...files)));
    const module = await WebAssembly.compile(files[0]);
    add_missing_functions_stabs(module);
    // The zip crate links wasm-bindgen, for random numbers that only encryption would ask for.
    for (const { module: from, name } of WebAssembly.Module.imports(module).filter((it) => it.module.startsWith("__wbindgen"))) {
      (importObject[from] ??= {})[name] = () => { throw new Error(`${name} is not provided`); };
    }
    wasm_exports = (await WebAssembly.instantiate(module, importObject)).exports;
    wasm_memory = wasm_exports.memory;
    init_plugins(plugins);
    wasm_exports.main();
    if (phase === "failed") return;
    phase = "running";
    element("cover").hidden = true;
    canvas.focus();
    wake();
    keepForOffline();
  }

  start().catch((error) => fail(error.message));
})();
