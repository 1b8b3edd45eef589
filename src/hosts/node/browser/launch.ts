import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser, HOW_TO_GET_ONE } from './find.js';

const FLAGS = [
  '--headless=new',
  // With a pipe it opens no port, and it quits when this process does, however that comes about.
  '--remote-debugging-pipe',
  '--force-color-profile=srgb',
  '--enable-unsafe-swiftshader',
  '--js-flags=--expose-gc',
  // Nothing is to ask for a password, call home, or slow a page that nobody sees.
  ...['--no-first-run', '--no-default-browser-check', '--password-store=basic', '--use-mock-keychain'],
  ...['--disable-background-networking', '--disable-component-update', '--disable-default-apps'],
  ...['--disable-extensions', '--disable-sync', '--disable-breakpad', '--mute-audio'],
  ...['--disable-background-timer-throttling', '--disable-renderer-backgrounding'],
  '--disable-backgrounding-occluded-windows',
  // Chromium refuses to start as root with its sandbox, as in most containers.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const NO_SANDBOX =
  'This system gives it no sandbox, as Ubuntu 23.10 and later do with a downloaded browser. Install Chrome from its .deb ' +
  'or Chromium with apt, and unset CHROME_PATH; or give this one an AppArmor profile: ' +
  'https://chromium.googlesource.com/chromium/src/+/main/docs/security/apparmor-userns-restrictions.md';

export interface Browser {
  /** Resolves when it has gone, with what to tell the user if that was not asked for. */
  ended: Promise<string>;
  /** Leaves no process and no file. It does not wait, so it works as this process exits. */
  kill(): void;
}

export function openBrowser(address: string, pixelRatio: number): Browser {
  const path = findBrowser();
  const isWindows = process.platform === 'win32';
  const folder = mkdtempSync(join(tmpdir(), 'retro-'));
  const flags = [
    ...FLAGS,
    `--user-data-dir=${join(folder, 'profile')}`,
    `--force-device-scale-factor=${pixelRatio}`,
  ];
  const child = spawn(path, [...flags, address], {
    // Its own temporary files go there too.
    env: { ...process.env, TMPDIR: folder, TMP: folder, TEMP: folder },
    // In a group of their own, all its processes can be ended at once.
    detached: !isWindows,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  let log = '';
  child.stderr!.setEncoding('utf8').on('data', (text: string) => (log = (log + text).slice(-16384)));
  const lastWords = (): string =>
    /No usable sandbox|SUID sandbox helper/.test(log) ? NO_SANDBOX : log.trim().split('\n').at(-1)!;
  return {
    ended: once(child, 'close').then(
      () => `The browser "${path}" stopped. ${lastWords()}`,
      (error: Error) => `The browser "${path}" did not start: ${error.message}. ${HOW_TO_GET_ONE}`,
    ),
    kill() {
      try {
        if (isWindows) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
        else process.kill(-child.pid!, 'SIGKILL');
      } catch {
        // It has gone already.
      }
      rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
