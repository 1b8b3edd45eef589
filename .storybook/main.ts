import { resolve } from 'node:path';
import type { StorybookConfig } from '@storybook/web-components-vite';

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.stories.ts'],
  // A recipe is served as a site would serve it, with the script and the media beside it.
  staticDirs: [
    { from: '../stories/recipes', to: 'recipes' },
    { from: '../dist', to: 'recipes/dist' },
    // The media, the baked recipe and the manual, from scripts/site.
    '../.cache/site',
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { actions: false, controls: false, interactions: false, sidebarOnboardingChecklist: false },
  managerHead: (head) =>
    `${head}<meta name="description" content="Give any picture, video or canvas a retro look, and take it to your own page.">`,
  previewHead: (head) => `${head}<link rel="icon" href="favicon.svg">`,
  viteFinal: (vite) => ({
    ...vite,
    // Stories use the built package, as its users do.
    resolve: {
      ...vite.resolve,
      alias: [
        { find: /^retro-media$/, replacement: resolve('lib/index.js') },
        { find: /^retro-media\/(\w+)$/, replacement: resolve('lib/$1.js') },
      ],
    },
    // Found late, these would make Vite reload the page in the middle of an export.
    optimizeDeps: {
      ...vite.optimizeDeps,
      include: [
        ...(vite.optimizeDeps?.include ?? []),
        'fast-png',
        'fflate',
        'gifenc',
        'mediabunny',
        'regl',
        'three',
      ],
    },
  }),
};

export default config;
