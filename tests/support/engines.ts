import puppeteer from 'puppeteer-core';
import which from 'which';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/chromium.ts';

export function installed(names, debianPackage) {
  const path = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!path) throw new Error(`${names[0]} is not installed. On Debian: apt-get install ${debianPackage}`);
  return path;
}

/** Starts each browser, by its name. */
export const BROWSERS = {
  Chromium: () =>
    puppeteer.launch({
      executablePath: findChromium(),
      args: [...CHROMIUM_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
      timeout: 0,
    }),
  Firefox: () =>
    puppeteer.launch({
      browser: 'firefox',
      executablePath: installed(['firefox-esr', 'firefox'], 'firefox-esr'),
      extraPrefsFirefox: { 'webgl.disabled': true },
      timeout: 0,
    }),
};
