// The package, installed in a copy of the apps and served.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { serveFolder } from '../../scripts/serve.mjs';
import { install, root, runIn } from './packed.mjs';

export { complaintsOf, root, tarball } from './packed.mjs';

export const apps = install('test/package/apps');
export const run = (command, cwd = apps, env = {}) => runIn(cwd, command, env);
cpSync('test/fixtures/quadrants.png', join(root, 'picture.png'));

export const site = await serveFolder(
  root,
  ({ url }, response) => url === '/favicon.ico' && response.writeHead(204).end(),
);
after(() => site.close());
