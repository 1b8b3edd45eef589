import { constants } from 'node:os';
import { convert, type ConvertProgress } from './convert.js';
import { HELP, parseFlags } from './flags.js';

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

try {
  const request = parseFlags(process.argv.slice(2));
  if (request) {
    const { inputs, output, options } = request;
    await convert(inputs, output, {
      ...options,
      onProgress: ({ input, index, share }: ConvertProgress) =>
        showStatus(`${index + 1}/${inputs.length} ${share ? `${Math.round(share * 100)}% ` : ''}${input}`),
      onFile: ({ input, warnings }) => warnings.forEach((warning) => say(`${input}: ${warning}`)),
    });
    exit(0);
  }
  process.stdout.write(HELP);
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  say(
    code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION' ? `${message.split('. ')[0]}. See retro-media --help.` : message,
  );
  exit(1);
}
