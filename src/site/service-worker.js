// Keeps the arcade for playing offline. The build defines FILES, and OTHER_SCRIPT, which keeps the playground.
import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';

importScripts(OTHER_SCRIPT);
// A new version waits until the player takes it, between runs.
self.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());
clientsClaim();
// Routes are in the hash, so no other path is ours. A fallback page would hide other sites under this folder.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
