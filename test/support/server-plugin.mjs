import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { saveFailedPictures } from './failed-pictures.mjs';

/** Outside test files. Their tests run only where this folder exists. */
const OUTSIDE = resolve(process.env.RETRO_TEST_DATA ?? '../shared/data');

const isChromium = (process.env.RETRO_BROWSER ?? 'chromium') === 'chromium';
const served = new Map();

function serve({ path, held, ...answer }) {
  const file = { ...answer, requests: 0 };
  if (held) file.released = new Promise((resolve) => (file.release = resolve));
  served.set(path, file);
}

const toBitmap = (picture) => picture && { ...picture, data: Buffer.from(picture.data, 'base64') };

const commands = {
  screenshot: (page, clip) =>
    page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false, optimizeForSpeed: isChromium }),
  'save-pictures': (_, { title, actual, expected, tolerance }) =>
    saveFailedPictures(title, { actual: toBitmap(actual), expected: toBitmap(expected), tolerance }),
  click: (page, { x, y }) => page.mouse.click(x, y),
  hover: (page, { x, y }) => page.mouse.move(x, y),
  press: (page, key) => page.keyboard.press(key),
  'list-outside': (_, folder) =>
    existsSync(join(OUTSIDE, folder)) ? readdirSync(join(OUTSIDE, folder)) : [],
  serve: (_, file) => serve(file),
  release: (_, path) => served.get(path).release(),
  'count-requests': (_, path) => served.get(path).requests,
};

/** What tests ask of the world outside the page: screenshots, real input, and files served to order. */
export const serverPlugin = () => ({
  name: 'retro-test-server',
  async executeCommand({ command, payload, session }) {
    if (command in commands)
      return { value: await commands[command](session.browser.getPage(session.id), payload) };
    return undefined;
  },
});

export async function serveFiles(context, next) {
  const file = served.get(context.path);
  if (context.path.startsWith('/outside/')) {
    context.type = context.path.split('.').pop();
    context.body = readFileSync(join(OUTSIDE, context.path.slice('/outside/'.length)));
  } else if (file) {
    file.requests++;
    await file.released;
    // Sent past Koa, because the test runner would have every file cached for a year.
    context.respond = false;
    const body = Buffer.from(file.base64, 'base64');
    const headers = { 'content-type': 'application/octet-stream', 'content-length': body.length };
    if (file.allowsWhenAsked && context.get('origin')) headers['access-control-allow-origin'] = '*';
    context.res.writeHead(file.status ?? 200, { ...headers, ...file.headers }).end(body);
  } else if (context.path.startsWith('/test/fixtures/') && context.get('range')) {
    // Video can seek only if ranges are honoured.
    const bytes = readFileSync(`.${context.path}`);
    const [start, end] = /(\d+)-(\d*)/.exec(context.get('range')).slice(1);
    const last = end ? Math.min(Number(end), bytes.length - 1) : bytes.length - 1;
    context.type = context.path.split('.').pop();
    context.body = bytes.subarray(Number(start), last + 1);
    context.status = 206;
    context.set({ 'accept-ranges': 'bytes', 'content-range': `bytes ${start}-${last}/${bytes.length}` });
  } else {
    await next();
  }
}
