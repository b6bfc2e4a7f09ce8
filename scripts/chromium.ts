import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const INSTALL_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

export const CHROMIUM_FLAGS = [
  '--disable-quic',
  // WebGL without a graphics card.
  '--enable-unsafe-swiftshader',
  // The rest stop the browser from drawing an address bar that nobody sees, which halves its work, and from starting
  // a spare process for each profile.
  '--disable-gpu-compositing',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI,Translate,SpareRendererForSitePerProcess',
];

function installedChromium(): string | undefined {
  const candidates = [
    ...NAMES.map((name) => which.sync(name, { nothrow: true })),
    ...INSTALL_PATHS,
    chromium.executablePath(),
  ];
  return candidates.find((path): path is string => path !== null && existsSync(path));
}

function installChromium(): void {
  const run = (command: string, ...flags: string[]): unknown => execFileSync(command, flags, { stdio: 'inherit' });
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    console.log("No Chrome or Chromium was found, so Debian's is being installed.");
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  } else {
    console.log("No Chrome or Chromium was found, so Playwright's is being installed.");
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
    run(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium');
  }
}

/** The browser that `CHROME_PATH` names, or one that is installed, or one that this installs. */
export function findChromium(): string {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH is ${named}, and there is no such file.`);
  if (!named && !installedChromium()) installChromium();
  const path = named || installedChromium();
  if (!path) throw new Error('Chromium could not be installed. Install Chrome or Chromium, or set CHROME_PATH.');
  return path;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: CHROMIUM_FLAGS,
  });
}
