// Builds storybook-static/, unless it is current. The package must be built first.
import { execSync } from 'node:child_process';
import { buildUnlessCurrent } from './build/fingerprint.mjs';

await buildUnlessCurrent(
  'storybook',
  {
    inputs: [
      '.storybook',
      'stories',
      'src',
      'dist',
      'lib',
      'package-lock.json',
      'scripts/site',
      'docs',
      'README.md',
      'CHANGELOG.md',
      'CONTRIBUTING.md',
    ],
    outputs: ['storybook-static'],
  },
  () =>
    execSync('node scripts/site/files.mjs && npx storybook build --disable-telemetry --quiet', {
      stdio: 'inherit',
    }),
);
