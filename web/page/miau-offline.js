// The service worker, which keeps a site for playing offline. The export puts `SITE`, with the names of the files, above this.
"use strict";

// Sites that share a host share its caches.
const PREFIX = `miau ${registration.scope} `;
const CACHE = PREFIX + SITE.edition;

// All of an export is kept, or none, so that an old player never meets new data.
addEventListener("install", (event) => {
  const requests = SITE.files.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("activate", (event) => event.waitUntil(takeOver()));

// The server is asked first, so that a new export shows at once.
async function answer(request, name) {
  const response = await fetch(request).catch(() => null);
  if (response && response.status < 500) return response;
  const kept = await caches.match(name, { cacheName: CACHE });
  // Some hosts redirect index.html, and a page cannot be opened from a response that says so.
  return kept ? new Response(kept.body, kept) : (response ?? Response.error());
}

addEventListener("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].replace(registration.scope, "") || "index.html";
  if (event.request.method === "GET" && SITE.files.includes(name)) event.respondWith(answer(event.request, name));
});
