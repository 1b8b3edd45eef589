import { VIEWPORT } from '../../scripts/browsers/launch.mjs';

/**
 * Lets @web/test-runner drive a browser that it has no launcher for. Each page has a browser to itself, so it is
 * visible. It goes on to the next file, as a new one takes a second of work.
 */
export function launcher(name, launch) {
  const inUse = new Map();
  const spare = [];

  async function openWindow() {
    const browser = await launch();
    const page = await browser.newPage();
    await page.setViewport(VIEWPORT);
    return { browser, page };
  }

  return {
    name,
    type: 'puppeteer',
    getPage: (session) => inUse.get(session).page,
    getBrowserUrl: async (session) => inUse.get(session).page.url(),
    isActive: (session) => inUse.has(session),
    async startSession(session, url) {
      const window = spare.pop() ?? (await openWindow());
      inUse.set(session, window);
      await window.page.goto(url);
    },
    async stopSession(session) {
      const window = inUse.get(session);
      inUse.delete(session);
      try {
        // The pointer must not hover over the next file's pictures.
        await window.page.mouse.move(VIEWPORT.width - 10, VIEWPORT.height - 10);
      } catch (error) {
        // It has crashed. The next file gets a new browser, so that only the file at fault fails.
        await window.browser.close().catch(() => {});
        throw error;
      }
      spare.push(window);
      return {};
    },
    async stop() {
      await Promise.all([...spare.splice(0), ...inUse.values()].map(({ browser }) => browser.close()));
    },
  };
}
