import { constants } from 'node:os';
import { bake } from './bake/index.js';
import { notesOf, summaryOf } from './bake/summary.js';
import { convert } from './convert.js';
import { parseBakeFlags, parseFlags } from './flags.js';
import { HELP } from './help.js';
import { STREAM } from './inputs.js';

const { stderr } = process;

/** One line that rewrites itself. A pipe gets none. */
function showStatus(text: string): void {
  if (stderr.isTTY) stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
}

function say(text: string): void {
  showStatus('');
  stderr.write(`${text.replace(/^/gm, 'retro-media: ')}\n`);
}

/** Exiting ends the browser, and removes a file that is not yet whole. */
function exit(code: number): never {
  showStatus('');
  process.exit(code);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
  process.on(signal, () => exit(128 + constants.signals[signal]));

// A reader that has had enough, such as head, closes the pipe.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE') say(message);
  exit(Number(code !== 'EPIPE'));
});

/** Each resolves to what it has to print. */
async function runConvert(words: string[]): Promise<string> {
  const request = parseFlags(words);
  if (typeof request === 'string') return HELP[request];
  const { inputs, output, options } = request;
  const said = new Set<string>();
  await convert(inputs, output, {
    ...options,
    onProgress({ input, index, count, share }) {
      // The line would be in the way of a picture in the terminal.
      if (output !== STREAM || !process.stdout.isTTY)
        showStatus(`${index + 1}/${count} ${share ? `${Math.round(share * 100)}% ` : ''}${input}`);
    },
    onFile({ input, warnings }) {
      // Each plate of a picture has the same ones.
      for (const line of warnings.map((warning) => `${input}: ${warning}`))
        if (said.size < said.add(line).size) say(line);
    },
  });
  // A browser would keep the process for a while.
  return exit(0);
}

async function runBake(words: string[]): Promise<string> {
  const request = parseBakeFlags(words);
  if (!request) return HELP.bake;
  const result = await bake(request.folder, {
    ...request.options,
    onProgress: ({ page, pagesDone, pages, baked }) =>
      showStatus(`${pagesDone}/${pages} pages, ${baked} baked: ${page}`),
  });
  notesOf(result).forEach(say);
  showStatus('');
  return `${summaryOf(result)}\n`;
}

const words = process.argv.slice(2);
const isBake = words[0] === 'bake';
try {
  process.stdout.write(await (isBake ? runBake(words.slice(1)) : runConvert(words)));
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  say(
    code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION'
      ? `${message.split('. ')[0]}. See retro-media ${isBake ? 'bake --help' : '--help all'}.`
      : message,
  );
  exit(1);
}
