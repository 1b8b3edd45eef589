import puppeteer from 'puppeteer-core';
import { chromiumPath, onPath } from './find.mjs';

export const VIEWPORT = { width: 1000, height: 700 };

/** Lets Chromium draw HTML into a canvas, before the release that has it on. */
export const DRAWS_HTML = '--enable-blink-features=CanvasDrawElement';

export const chromiumOptions = async (extraArguments = []) => ({
  executablePath: await chromiumPath(),
  protocolTimeout: 900_000,
  args: [
    '--enable-unsafe-swiftshader',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    // The address bar's own pages take a second to load.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
    '--autoplay-policy=no-user-gesture-required',
    '--force-color-profile=srgb',
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...extraArguments,
  ],
});

export const launchChromium = async (extraArguments, options) =>
  puppeteer.launch({ ...(await chromiumOptions(extraArguments)), ...options });

/** Without a GPU, Firefox has WebGL only in a window: run it under xvfb-run. */
export const launchFirefox = (preferences, options) =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? onPath('firefox', 'firefox-esr'),
    headless: false,
    extraPrefsFirefox: {
      'webgl.force-enabled': true,
      'media.autoplay.default': 0,
      'media.navigator.streams.fake': true,
      'media.navigator.permission.disabled': true,
      ...preferences,
    },
    ...options,
  });
