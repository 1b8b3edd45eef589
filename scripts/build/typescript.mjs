import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';

/** Many bundles share a file, and it is converted only once. */
const converted = new Map();

/** Strips types. `tsc` checks them separately. */
export const typescript = () => ({
  name: 'typescript',
  resolveId(source, importer) {
    if (!importer || !source.startsWith('.')) return null;
    const file = resolve(dirname(importer), source.replace(/\.js$/, '.ts'));
    return file.endsWith('.ts') && existsSync(file) ? file : null;
  },
  async transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    if (!converted.has(code))
      converted.set(code, (await transform(code, { loader: 'ts', target: 'es2022', sourcefile: id })).code);
    return converted.get(code);
  },
});
