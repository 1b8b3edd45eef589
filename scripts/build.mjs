// Builds dist/ and lib/: the scripts, their types, and the data that tools read.
import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cssData, htmlData, manifest, webTypes } from './describe/manifest.mjs';

const run = (command) => execSync(command, { stdio: 'inherit' });
const write = (path, data) => writeFileSync(path, `${JSON.stringify(data, null, 2)}\n`);

for (const folder of ['dist', 'lib']) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
run('npx rollup --config --silent');
run(
  'npx tsc --noEmit false --declaration --emitDeclarationOnly --stripInternal --rootDir src --outDir lib/types',
);
// The framework entries hold types alone.
writeFileSync('lib/empty.js', 'export {};\n');
copyFileSync('src/cloak.css', 'dist/cloak.css');
// jsDelivr serves this at …/npm/retro-media with no redirect, from where the files beside the script cannot be found.
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
writeFileSync('dist/short-address.js', `export * from './${name}@${version}/dist/retro-media.js';\n`);
write('custom-elements.json', manifest);
write('dist/vscode.html-custom-data.json', htmlData);
write('dist/vscode.css-custom-data.json', cssData);
write('dist/web-types.json', webTypes(JSON.parse(readFileSync('package.json', 'utf8'))));
