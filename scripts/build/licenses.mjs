// The notices that the licences of bundled code ask for.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** regl reaches the bundle as generated code, under no path. */
const folders = new Set(['node_modules/regl']);

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but has no licence file.`);
  const source = `Source: https://www.npmjs.com/package/${name}/v/${version}`;
  return `${name} ${version} (${license})\n${source}\n\n${readFileSync(join(folder, file), 'utf8').trim()}`;
}

/** Adds the packages in a bundle to `path`, which each bundle writes anew. */
export const licenses = (path) => ({
  name: 'licenses',
  writeBundle(_, bundle) {
    for (const [id, { renderedLength }] of Object.values(bundle).flatMap(({ modules }) =>
      Object.entries(modules ?? {}),
    )) {
      const folder = /node_modules.*(?<=node_modules)[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
      if (folder && renderedLength) folders.add(folder.replaceAll('\\', '/'));
    }
    const own = `retro-media\n\n${readFileSync('LICENSE', 'utf8').trim()}`;
    writeFileSync(path, `${[own, ...[...folders].sort().map(noticeOf)].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
  },
});
