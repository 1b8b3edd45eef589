import { existsSync } from 'node:fs';
import { homedir, release } from 'node:os';
import { delimiter, join } from 'node:path';
import { RetroError } from '../../../core/errors.js';

export const HOW_TO_GET_ONE =
  'Install Chrome, Chromium or Edge (on Debian: apt install chromium), or run "npx @puppeteer/browsers install chrome@stable" and set CHROME_PATH to the path that it prints.';

/** Each in each, with the first list's order first. */
const within = (names: string[], folders: (string | undefined)[]): string[] =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));

function usualPlaces(): string[] {
  const { env, platform } = process;
  if (platform === 'win32')
    return within(
      [
        'Google/Chrome/Application/chrome.exe',
        'Chromium/Application/chrome.exe',
        'Microsoft/Edge/Application/msedge.exe',
      ],
      [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']],
    );
  const apps = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Google Chrome Canary'];
  const commands = [
    'google-chrome-stable',
    'google-chrome',
    'chromium',
    'chromium-browser',
    'chrome',
    'microsoft-edge',
  ];
  return [
    ...within(
      apps.map((app) => `${app}.app/Contents/MacOS/${app}`),
      platform === 'darwin' ? ['/Applications', join(homedir(), 'Applications')] : [],
    ),
    ...within(commands, (env.PATH ?? '').split(delimiter)),
    '/opt/google/chrome/chrome',
    '/opt/microsoft/msedge/msedge',
  ];
}

export function findBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new RetroError('webgl', `CHROME_PATH is "${chosen}", which does not exist. ${HOW_TO_GET_ONE}`);
  const path = chosen || usualPlaces().find((place) => existsSync(place));
  // A Windows program gets neither our pipe nor our folders.
  if (process.platform === 'linux' && /microsoft/i.test(release()) && (!path || /\.exe$/i.test(path)))
    throw new RetroError(
      'webgl',
      `Under WSL it takes a browser that is installed in Linux, and not that of Windows. ${HOW_TO_GET_ONE}`,
    );
  if (!path) throw new RetroError('webgl', `No browser was found. ${HOW_TO_GET_ONE}`);
  return path;
}
