import { VIEWPORT } from '../../scripts/browsers/launch.mjs';

/** Lets @web/test-runner drive a browser that it has no launcher for. One page at a time, so each is visible. */
export function launcher(name, launch) {
  const pages = new Map();
  let browser;
  const stop = async () => (await browser)?.close();
  return {
    name,
    type: 'puppeteer',
    concurrency: 1,
    getPage: (session) => pages.get(session),
    getBrowserUrl: async (session) => pages.get(session).url(),
    isActive: (session) => pages.has(session),
    async startSession(session, url) {
      const page = await (await (browser ??= launch())).newPage();
      pages.set(session, page);
      await page.setViewport(VIEWPORT);
      await page.goto(url);
    },
    async stopSession(session) {
      try {
        await pages.get(session).close();
      } catch (error) {
        // It has crashed. The next file gets a new browser, so that only the file at fault fails.
        await stop().catch(() => {});
        browser = undefined;
        throw error;
      }
      pages.delete(session);
      return {};
    },
    stop,
  };
}
