// Keeps one release's pages and files, whole, and stands in with them when the server does not answer.
// The server puts `self.kept` before this script, so each release and language makes it another script.

type Kept = { release: string; language: string; pages: string[]; files: string[] };

// The worker's own types cannot be loaded beside the DOM's, so these are the parts that it uses.
type Lasting = { waitUntil(work: Promise<unknown>): void };
type Fetching = {
  request: Request;
  preloadResponse?: Promise<Response | undefined>;
  respondWith(answer: Promise<Response>): void;
};
type Scope = {
  kept: Kept;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
  onfetch(event: Fetching): void;
  onmessage(event: MessageEvent): void;
};

const worker = self as unknown as Scope;
const { release, language, pages, files } = worker.kept;

const CACHE = `khufu-${release}-${language}`;
const RELEASE_HEADER = "khufu-release";
const LINKED_FILE = /"(\/static\/[^"#]+)/g;
const PLAY_SCREEN = /^\/(play\/.*|run\/.*|journey|puzzles|daily\/challenge)$/;
const CHAPTER_ART = /\/static\/chapter-/;
/** How long the server has to answer, for a page that is kept in the language asked for, and for any other. */
const PATIENCE_MS = { kept: 1500, other: 15_000 };
const SHARED_MS = 60_000;

async function fetchOfThisRelease(url: string) {
  // Without credentials, so that nothing personal is kept, and no late answer sets an old cookie.
  const answer = await fetch(url, { credentials: "omit" });
  const from = answer.headers.get(RELEASE_HEADER);
  // A file that has not changed comes from the browser's cache, under the release that first sent it.
  const isRight = url.startsWith("/static/") ? from !== null : from === release;
  if (!answer.ok || !isRight) throw new Error(`${url} is not to be had`);
  return new Response(await answer.blob(), answer);
}

/** Nothing is kept until all has come. */
async function keepRelease() {
  const keptPages = await Promise.all(
    pages.map((page) => fetchOfThisRelease(`${page}?anonymous&lang=${language}`)),
  );
  const html = (await Promise.all(keptPages.map((page) => page.clone().text()))).join();
  const urls = [...new Set([...files, ...Array.from(html.matchAll(LINKED_FILE), ([, url]) => url)])];
  const answers = [...keptPages, ...(await Promise.all(urls.map(fetchOfThisRelease)))];
  const cache = await caches.open(CACHE);
  await Promise.all([...pages, ...urls].map((url, index) => cache.put(url, answers[index])));
  await worker.skipWaiting();
}

/** The release before stays, for a page of its own that is still open. */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  // Lets a page's request start while this worker is still waking up.
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/**
 * Null for the answer of a proxy or a captive portal.
 * @param isKept Then the copy is also better than a fault of the server.
 */
async function serversPage(event: Fetching, isKept: boolean) {
  const answer: Response = (await event.preloadResponse) ?? (await fetch(event.request));
  const isRedirect = answer.type === "opaqueredirect";
  if (isRedirect && !isKept) return answer;
  // A redirect hides its headers, so whose it is takes a second question.
  const { headers } = isRedirect ? await fetch("/healthz") : answer;
  return headers.has(RELEASE_HEADER) && !(isKept && answer.status >= 500) ? answer : null;
}

async function pageFor(event: Fetching) {
  const { pathname, searchParams } = new URL(event.request.url);
  const name = pathname.replace(PLAY_SCREEN, "/");
  const isKept = pages.includes(name);
  const willDo = isKept && (searchParams.get("lang") ?? language) === language;
  const silence = new Promise<undefined>((resolve) =>
    setTimeout(resolve, PATIENCE_MS[willDo ? "kept" : "other"]),
  );
  const fresh = serversPage(event, isKept).catch(() => null);
  const copy = () => caches.match(isKept ? name : "/offline", { cacheName: CACHE, ignoreVary: true });
  return (await Promise.race([fresh, silence])) ?? (await copy()) ?? (await fresh) ?? Response.error();
}

/** A file's address names its release, so any cache that has it has the right one. */
async function fileFor(request: Request) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const answer = await fetch(request);
  // A chapter's art is kept from its first use.
  if (CHAPTER_ART.test(request.url) && answer.ok && answer.headers.has(RELEASE_HEADER)) {
    const copy = answer.clone();
    caches
      .open(CACHE)
      .then((cache) => cache.put(request, copy))
      .catch(() => {});
  }
  return answer;
}

/** A picture from another app waits for the solver's page here, in memory alone, and not for long. */
let shared: FormDataEntryValue | null = null;
let forgetting = 0;

async function receiveShared(request: Request) {
  shared = (await request.formData().catch(() => null))?.get("picture") ?? null;
  clearTimeout(forgetting);
  forgetting = setTimeout(takeShared, SHARED_MS);
  return Response.redirect("/solver?shared", 303);
}

function takeShared() {
  const picture = shared;
  shared = null;
  return picture instanceof Blob ? picture : null;
}

worker.onmessage = ({ data, ports }) => data === "shared" && ports[0].postMessage(takeShared());
worker.oninstall = (event) => event.waitUntil(keepRelease());
worker.onactivate = (event) => event.waitUntil(takeOver());
worker.onfetch = (event) => {
  const { method, mode, url } = event.request;
  const isShare = method === "POST" && mode === "navigate" && new URL(url).pathname === "/solver";
  if (isShare) event.respondWith(receiveShared(event.request));
  // No kept page may be framed, so none can stand in for the one that may.
  if (method !== "GET" || new URL(url).pathname.startsWith("/embed/")) return;
  if (mode === "navigate") event.respondWith(pageFor(event));
  else if (new URL(url).pathname.startsWith("/static/")) event.respondWith(fileFor(event.request));
};
