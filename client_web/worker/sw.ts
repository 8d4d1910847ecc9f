/**
 * The service worker, served as /sw.js. It keeps one release's files, so that the page opens with no signal.
 *
 * A release's files all lie under its hash, and its HTML names only those, so two releases cannot mix.
 * Nothing that is kept here depends on who is playing: the API and the socket are left alone.
 */
declare const self: ServiceWorkerGlobalScope;

/** The server fills these in. */
const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");

const CACHE = `samedeal-${BUILD}`;
/** A signal that gives no page in this long is as good as none. */
const PATIENCE_MS = 2500;

async function install() {
  // During an upgrade another node may answer, with another release. The browser then tries again later.
  const page = await fetch("/", { cache: "no-store" });
  if (!(await page.clone().text()).includes(`data-build="${BUILD}"`)) throw new Error("The release changed.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("/", page);
  await self.skipWaiting();
}

/** The release before stays too, for a page that is still in a game. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith("samedeal-") && name !== CACHE);
  const whole = await Promise.all(others.map((cacheName) => caches.match("/", { cacheName })));
  const previous = others[whole.findLastIndex(Boolean)];
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The server's page if it comes, since that is how a new release arrives. */
async function page(request: Request) {
  const fresh = fetch(request);
  const kept = await caches.match("/", { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fresh;
  // A proxy answers 502 to 504 for a server that is down.
  const answer = fresh.then((response) => (response.status < 502 ? response : kept)).catch(() => kept);
  return Promise.race([answer, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

const file = async (request: Request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/static/")) event.respondWith(file(request));
  else if (request.mode === "navigate" && !/^\/(api\/|healthz|metrics)|\./.test(pathname))
    event.respondWith(page(request));
});

export {};
