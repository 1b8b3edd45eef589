// Runs the jobs named in the address, or all that suit a machine without a GPU, and posts the report to /done.
import { describeFigure } from './figure.js';
import { pause } from './timing.js';

const USUAL =
  'quality detail paint auto blocks stability restyle video crowd idle-canvas marks backdrop html thumbnails scaling costs palette scene export surfaces pixels';
const asked = [...new URLSearchParams(location.search).keys()];

function rendererName() {
  const gl = document.createElement('canvas').getContext('webgl');
  const name = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  gl.getExtension('WEBGL_lose_context').loseContext();
  return name;
}

const report = { renderer: rendererName(), browser: navigator.userAgent, lines: [], failures: [] };

function print(line) {
  report.lines.push(line);
  document.querySelector('pre').append(`${line}\n`);
  console.info(line);
}

/** What a job's `run` is given. */
const toolsFor = (job) => ({
  report,
  /** Calls one of the job's exports in a new document. */
  async trial(name, ...rest) {
    const frame = Object.assign(document.createElement('iframe'), { src: 'frame.html' });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    try {
      return structuredClone(await frame.contentWindow.runTrial(job, name, ...rest));
    } finally {
      frame.remove();
      await pause(700);
    }
  },
  figure: (...figure) => print(describeFigure(...figure)),
});

print(`${report.renderer}, ${navigator.hardwareConcurrency} cores`);
for (const job of asked.length ? asked : USUAL.split(' ')) {
  print(job);
  try {
    await (await import(new URL(`jobs/${job}.js`, location).href)).run(toolsFor(job));
  } catch (error) {
    report.failures.push(job);
    print(`  FAILED: ${error.message}`);
  }
}
await fetch('/done', { method: 'POST', body: JSON.stringify(report, null, 1) });
