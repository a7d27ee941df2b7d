// Keeps the site working with no network. scripts/lib/assemble.sh puts two constants in
// front, and moves this file to the site's root.
//
// Each build has a cache of its own, which holds its index.html beside its code, so the two always
// match. Nothing here reloads a page: one that is open goes on with the build that it started with.

/* global BUILD, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin.
const PREFIX = `hoa-hari ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;
/** How long a network that seems to be there is given before a cached copy is used. */
const TIMEOUT_MS = 5000;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Caches a catalogue, or a bundle's pictures and data and then its code. @param {string} part */
async function keep(part) {
  const cache = await caches.open(CACHE);
  const files = FILES[part] ?? [];
  const cached = await Promise.all(files.map((file) => cache.match(file)));
  const missing = files.filter((_, index) => !cached[index]);
  const keepIfThere = async (/** @type {string} */ file) => {
    // The owner may have removed a sample picture.
    const response = await fetch(file, { cache: "no-cache" });
    if (response.ok) await cache.put(file, response);
  };
  await Promise.all(missing.filter((file) => !isCode(file)).map(keepIfThere));
  await cache.addAll(missing.filter(isCode));
}

/** Code lies in a folder that is named after its contents, so it never changes. @param {string} path */
const isCode = (path) => path.startsWith("app-");

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("Another build is being deployed.");
  await keep("site");
  // A game or a language that worked offline before this build goes on doing so.
  for (const name of await ownCaches()) {
    const urls = (await (await caches.open(name)).keys()).map((request) => request.url);
    await Promise.all(
      Object.keys(FILES)
        .filter((part) => urls.some((url) => url.endsWith(`/${part}_bg.wasm`) || url.endsWith(`/${part}`)))
        .map(keep),
    );
  }
  // A response that was redirected cannot answer a navigation.
  await (await caches.open(CACHE)).put("./", new Response(page.body, page));
  await worker.skipWaiting();
}

async function activate() {
  // The build before this one stays, for pages that are still open.
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network's answer, so that an edit shows at once, or else the cached copy.
 * @param {Request} request
 * @param {string} path
 */
async function freshOrCached(request, path) {
  const cache = await caches.open(CACHE);
  // With no network the house's front page stands in for another language's, and the wasm words it.
  const isPage = /^(index(\.\w+)?\.html)?$/.test(path);
  const fresh = fetch(request, { cache: "no-cache" }).then(async (response) => {
    // The page is cached only on installing, together with its code.
    if (response.ok && !isPage) await cache.put(path, response.clone()).catch(() => {});
    return response;
  });
  const cached = await cache.match(isPage ? "./" : path);
  if (!cached) return fresh;
  // A proxy answers for a service that is down.
  const answered = fresh.then((response) => (response.status >= 500 ? cached : response));
  return Promise.race([
    answered.catch(() => cached),
    new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, cached)),
  ]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keep(String(event.data))));

// The weather and the shared book are never cached, so neither can pretend to answer.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  const path = request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  if (isCode(path)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
  } else if (/^($|[\w.-]+\.html$|manifest\.|xml\/|static\/(?!docs\/))/.test(path)) {
    event.respondWith(freshOrCached(request, path));
  }
});
