import { resolve } from 'node:path';
import type { StorybookConfig } from '@storybook/web-components-vite';

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.stories.ts'],
  // A recipe is served as a site would serve it, with the script and the media beside it.
  staticDirs: [
    { from: '../stories/recipes', to: 'recipes' },
    { from: '../stories/media', to: 'recipes' },
    { from: '../dist', to: 'recipes/dist' },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { actions: false, interactions: false, sidebarOnboardingChecklist: false },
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
      include: [...(vite.optimizeDeps?.include ?? []), 'fast-png', 'gifenc', 'mediabunny', 'regl', 'three'],
    },
  }),
};

export default config;
