/** How often a page that stays open asks whether there is a new version. It also asks whenever it is looked at again. */
const CHECK_EVERY_MS = 60 * 60 * 1000;
/** How often the browser is asked again to start a new version that the player has accepted. */
const RETRY_EVERY_MS = 1000;

/** Moves this page to the new version. */
export type ApplyUpdate = () => void;

function openHiddenPage(address: string): void {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: address });
  frame.addEventListener('load', () => frame.remove());
  document.body.append(frame);
}

function activateAndReload(worker: ServiceWorker): void {
  // Chromium leaves the new worker waiting if a request comes while it stops the old one. It tries again when a page opens.
  const retry = setInterval(openHiddenPage, RETRY_EVERY_MS, worker.scriptURL);
  worker.addEventListener('statechange', () => {
    clearInterval(retry);
    if (worker.state !== 'activating') location.reload();
  });
  worker.postMessage({ type: 'SKIP_WAITING' });
}

/** Registers the service worker, and calls back when a new version is ready. Where workers are refused, it does nothing. */
export async function watchForUpdates(
  address: string,
  onReady: (apply: ApplyUpdate) => void,
  signal: AbortSignal,
): Promise<void> {
  let workers: ServiceWorkerContainer;
  let registration: ServiceWorkerRegistration;
  try {
    workers = navigator.serviceWorker;
    registration = await workers.register(address);
    signal.throwIfAborted();
    registration.addEventListener('updatefound', watchInstall, { signal });
  } catch {
    return;
  }

  function apply(): void {
    if (registration.waiting) activateAndReload(registration.waiting);
    // Another tab has taken the update already, and only this page is old.
    else location.reload();
  }

  function watchInstall(): void {
    const { installing, active } = registration;
    // The very first worker is no update.
    if (active) installing?.addEventListener('statechange', () => installing.state === 'installed' && onReady(apply));
  }

  // A failed check means only that there is no network now.
  const check = (): void => void registration.update().catch(() => undefined);
  const timer = setInterval(check, CHECK_EVERY_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', () => !document.hidden && check(), { signal });
  watchInstall();
  if (registration.waiting && registration.active) onReady(apply);
  else check();
}
