// Its one job is to show /offline when a page cannot be fetched. It never answers for the server otherwise.
const CACHE = "khufu-offline";
const PAGE = "/offline";
/** What a proxy answers while the server behind it is down. */
const NO_SERVER = [502, 504];

/** @type {any} The worker's types cannot be loaded beside the DOM's. */
const worker = self;

async function keepOfflinePage() {
  // Without credentials, so that a late answer cannot set an old cookie over a fresh sign-in.
  const page = await fetch(PAGE, { credentials: "omit" });
  if (!page.ok) throw new Error(`${PAGE} answered ${page.status}`);
  const files = new Set((await page.clone().text()).match(/[^"]+\?offline/g));
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll([...files]);
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

/** @param {any} event */
async function pageOrOffline(event) {
  try {
    const answer = (await event.preloadResponse) ?? (await fetch(event.request));
    return (NO_SERVER.includes(answer.status) && (await caches.match(PAGE))) || answer;
  } catch {
    return (await caches.match(PAGE)) ?? Response.error();
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepOfflinePage());

// Lets a page's request start while this worker is still waking up.
worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(worker.registration.navigationPreload?.enable());

worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") event.respondWith(pageOrOffline(event));
  else if (request.url.endsWith("?offline")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
};
