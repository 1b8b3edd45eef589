import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const RECORDS = '.cache/built';

function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function fingerprintOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** Calls `build`, unless its inputs and outputs are all as the last build of that name left them. */
export async function buildUnlessCurrent(name, { inputs, outputs }, build) {
  const record = join(RECORDS, name);
  // Read first, so that an input which is saved during the build counts as changed.
  const given = fingerprintOf(inputs);
  const state = () => `${given} ${fingerprintOf(outputs)}`;
  if (existsSync(record) && readFileSync(record, 'utf8') === state()) return;
  await build();
  mkdirSync(RECORDS, { recursive: true });
  writeFileSync(record, state());
}
