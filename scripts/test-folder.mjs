// Runs a folder's node:test files. Node 20 cannot expand a pattern itself. Further arguments go to Node.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const [folder, ...options] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith('.test.mjs') && (process.env.RETRO_FULL || !name.includes('.full.')))
  .map((name) => join(folder, name));
// Windows on one screen would share its focus, and only Chromium runs without one.
const atOnce = process.env.RETRO_BROWSER === 'firefox' ? 1 : 2;
const { status } = spawnSync(
  process.execPath,
  ['--test', `--test-concurrency=${atOnce}`, '--test-reporter=spec', ...options, ...files],
  { stdio: 'inherit' },
);
process.exit(status ?? 1);
