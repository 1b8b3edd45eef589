// Packs the package into a folder outside the checkout, which goes when the tests end.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

export const root = mkdtempSync(join(tmpdir(), 'retro-package-'));
process.on('exit', () => rmSync(root, { recursive: true, maxRetries: 5 }));

export function runIn(cwd, command, env = {}) {
  try {
    return execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe', env: { ...process.env, ...env } });
  } catch (cause) {
    throw new Error(`${command} failed:\n${cause.stdout}${cause.stderr}`, { cause });
  }
}

export const tarball = join(
  root,
  runIn('.', `npm pack --silent --pack-destination ${root}`).trim().split('\n').pop(),
);

/** Copies a project there, installs it with the package, and returns its new place. */
export function install(project) {
  const folder = join(root, basename(project));
  cpSync(project, folder, { recursive: true });
  runIn(folder, `npm ci --ignore-scripts && npm install --ignore-scripts ${tarball}`);
  return folder;
}

/** Lit announces its development build on every page that has it. */
export const complaintsOf = ({ problems }) =>
  problems.filter((text) => !text.startsWith('Lit is in dev mode.'));
