import type { Shell } from './shell.ts';

const LOOPBACK = /^https?:\/\/(?:(?:[^/]*\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?::\d+)?(?:[/?#]|$)/i;

/** The address at which friends find this arcade. It has no `?lang`, so each gets their own language. */
export function publicAddress({ settings, options }: Shell): string {
  return (settings.address || options.address || location.origin + location.pathname).replace(/#.*/s, '');
}

/** Whether an address works only on this computer. */
export function isLoopback(address: string): boolean {
  return LOOPBACK.test(address);
}
