import { constants } from 'node:os';
import { bake } from './bake/index.js';
import { notesOf, summaryOf } from './bake/summary.js';
import { convert, type ConvertProgress } from './convert.js';
import { BAKE_HELP, HELP, parseBakeFlags, parseFlags } from './flags.js';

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

/** Each resolves to what it has to print. */
async function runConvert(words: string[]): Promise<string> {
  const request = parseFlags(words);
  if (!request) return HELP;
  const { inputs, output, options } = request;
  await convert(inputs, output, {
    ...options,
    onProgress: ({ input, index, share }: ConvertProgress) =>
      showStatus(`${index + 1}/${inputs.length} ${share ? `${Math.round(share * 100)}% ` : ''}${input}`),
    onFile: ({ input, warnings }) => warnings.forEach((warning) => say(`${input}: ${warning}`)),
  });
  // A browser would keep the process for a while.
  return exit(0);
}

async function runBake(words: string[]): Promise<string> {
  const request = parseBakeFlags(words);
  if (!request) return BAKE_HELP;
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
      ? `${message.split('. ')[0]}. See retro-media ${isBake ? 'bake ' : ''}--help.`
      : message,
  );
  exit(1);
}
