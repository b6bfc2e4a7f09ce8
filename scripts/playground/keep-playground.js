// Part of the service worker. A visitor who only plays never fetches the playground's files. Once the playground has been
// opened, all of them are kept for use offline, and each update of the site fetches its new ones.

// biome-ignore format: the build writes the list here
const files = [/* files */].map((path) => new URL(path, self.location.href).href);
const cacheName = `playground:${self.registration.scope}`;

/** A file's name holds a hash of its content, so one that is there already is right. */
async function keepAll() {
  const cache = await caches.open(cacheName);
  const kept = (await cache.keys()).map(({ url }) => url);
  await Promise.all(files.filter((url) => !kept.includes(url)).map((url) => cache.add(url)));
}

async function dropOldFiles() {
  if (!(await caches.has(cacheName))) return;
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) if (!files.includes(request.url)) await cache.delete(request);
}

self.addEventListener('message', (event) => {
  if (event.data === 'keep-playground') event.waitUntil(keepAll());
});
self.addEventListener('install', (event) => {
  event.waitUntil(caches.has(cacheName).then((isUsed) => isUsed && keepAll()));
});
self.addEventListener('activate', (event) => event.waitUntil(dropOldFiles()));
self.addEventListener('fetch', (event) => {
  const { url } = event.request;
  if (files.includes(url))
    event.respondWith(caches.match(url, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
});
