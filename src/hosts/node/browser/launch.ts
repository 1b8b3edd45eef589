import { Launcher } from 'chrome-launcher';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RetroError } from '../../../core/errors.js';

const HOW_TO_GET_ONE =
  'Install Chrome, Chromium or Edge (on Debian: apt install chromium), or run "npx @puppeteer/browsers install chrome@stable" and set CHROME_PATH to the path that it prints.';

/** chrome-launcher finds Chrome and Chromium alone. */
const EDGE = [
  '/opt/microsoft/msedge/msedge',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  ...['PROGRAMFILES(X86)', 'PROGRAMFILES'].map((root) =>
    join(process.env[root] ?? '/', 'Microsoft/Edge/Application/msedge.exe'),
  ),
];

function findChrome(): string | undefined {
  try {
    return Launcher.getFirstInstallation();
  } catch {
    // It throws on Linux where it finds none.
    return undefined;
  }
}

function findBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new RetroError('webgl', `CHROME_PATH is "${chosen}", which does not exist. ${HOW_TO_GET_ONE}`);
  const path = chosen || findChrome() || EDGE.find((place) => existsSync(place));
  if (!path) throw new RetroError('webgl', `No browser was found. ${HOW_TO_GET_ONE}`);
  return path;
}

export interface Browser {
  /** Resolves when it has gone, with what to tell the user if that was not asked for. */
  ended: Promise<string>;
  kill(): void;
}

export async function openBrowser(startingUrl: string): Promise<Browser> {
  const chromePath = findBrowser();
  const launcher = new Launcher({
    chromePath,
    startingUrl,
    chromeFlags: [
      '--headless=new',
      // With a pipe it opens no port, and it quits when this process does, however that comes about.
      '--remote-debugging-pipe',
      '--force-color-profile=srgb',
      '--force-device-scale-factor=1',
      '--enable-unsafe-swiftshader',
      '--js-flags=--expose-gc',
      // Chromium refuses to start as root with its sandbox, as in most containers.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
  const launching = launcher.launch();
  const ended = once(launcher.chromeProcess!, 'exit').then(
    () =>
      `The browser "${chromePath}" stopped. ${launcher.userDataDir && existsSync(launcher.userDataDir) ? lastWordsOf(launcher) : ''}`,
    (error: Error) => `The browser "${chromePath}" did not start: ${error.message}. ${HOW_TO_GET_ONE}`,
  );
  await launching;
  return { ended, kill: () => launcher.kill() };
}

const lastWordsOf = ({ userDataDir }: Launcher): string =>
  readFileSync(join(userDataDir!, 'chrome-err.log'), 'utf8').trim().split('\n').at(-1)!;
