/** Asks the service worker to keep all of the playground's files, so that it works offline from now on. */
export function keepForOffline(): void {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage('keep-playground'));
}
