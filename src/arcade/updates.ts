/** How often a page that stays open asks whether there is a new version. It also asks whenever it is looked at again. */
const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Moves this page to the new version. */
export type ApplyUpdate = () => void;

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
    const { waiting } = registration;
    waiting?.addEventListener('statechange', () => waiting.state !== 'activating' && location.reload());
    waiting?.postMessage({ type: 'SKIP_WAITING' });
    // Another tab has taken the update already, and only this page is old.
    if (!waiting) location.reload();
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
