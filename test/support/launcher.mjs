import { VIEWPORT } from '../../scripts/browsers/launch.mjs';

/** Lets @web/test-runner drive a browser that it has no launcher for. One page at a time, so each is visible. */
export function launcher(name, launch) {
  const pages = new Map();
  let browser;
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
      await pages.get(session).close();
      pages.delete(session);
      return {};
    },
    stop: async () => (await browser)?.close(),
  };
}
