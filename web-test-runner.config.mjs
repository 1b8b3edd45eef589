import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { DRAWS_HTML, launchChromium, launchFirefox } from './scripts/browsers/launch.mjs';
import { freePort, launchWebKit } from './scripts/browsers/webkit.mjs';
import { launcher } from './test/support/launcher.mjs';
import { serveFiles, serverPlugin } from './test/support/server-plugin.mjs';

// Puppeteer need not be told of each request. A file's page must end when it is left, and not be kept for Back.
const BROWSERS = {
  chromium: () => launchChromium(['--disable-back-forward-cache', DRAWS_HTML], { networkEnabled: false }),
  firefox: () => launchFirefox({ 'browser.sessionhistory.max_total_viewers': 0 }, { networkEnabled: false }),
  webkit: launchWebKit,
};
const browser = process.env.RETRO_BROWSER ?? 'chromium';

const isFullRun = Boolean(process.env.RETRO_FULL);

/** The tests whose answer can depend on the engine. Outside a full run, Firefox and WebKit get only these. */
const BY_ENGINE = ['test/{sources,render,html}/*.test.js', 'test/page/{placing,layout,line-breaks}.test.js'];

const totalsReporter = {
  onTestRunFinished({ sessions }) {
    const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);
    const tests = sessions.flatMap(({ testResults }) => testsOf(testResults));
    const count = (state) => tests.filter(state).length;
    const failed = count(({ error }) => error) + sessions.filter(({ errors }) => errors.length).length;
    this.line = `${browser}: ${count(({ passed }) => passed)} passed, ${failed} failed, ${count(({ skipped }) => skipped)} skipped`;
  },
  stop() {
    process.on('exit', () => console.log(this.line));
  },
};

export default {
  files: isFullRun || browser === 'chromium' ? 'test/*/*.test.js' : BY_ENGINE,
  browsers: [launcher(browser, BROWSERS[browser])],
  hostname: '127.0.0.1',
  // Left to themselves, two runners that start together both take port 8000.
  port: await freePort(),
  // A page mostly waits for frames, so three fill two cores. Windows on one screen would share its pointer and focus.
  concurrency: browser === 'chromium' ? 3 : 1,
  nodeResolve: true,
  plugins: [esbuildPlugin({ ts: true, target: 'es2022' }), serverPlugin()],
  middleware: [serveFiles],
  reporters: [defaultReporter({ reportTestProgress: false }), totalsReporter],
  filterBrowserLogs: ({ args }) =>
    !/^(<retro-|Lit is in dev mode|THREE.WebGLRenderer: Context Lost)/.test(String(args[0])),
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
  testFramework: {
    config: { timeout: Number(process.env.RETRO_TIMEOUT ?? 90_000), grep: process.env.RETRO_GREP },
  },
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><title>Test</title><body style="margin:0;background:#fff"><script>isFullRun = ${isFullRun}</script><script type="module" src="${framework}"></script></html>`,
};
