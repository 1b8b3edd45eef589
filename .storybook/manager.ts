import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

// Opened on no story, Storybook fails when the window passes from its phone layout to its wide one.
if (!location.search) history.replaceState(null, '', `?path=/story/playground--picture${location.hash}`);

addons.setConfig({
  theme: create({
    base: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
    brandTitle: 'retro-media',
    brandUrl: './',
    brandTarget: '_self',
    colorSecondary: '#c22458',
  }),
  layout: { navSize: 200 },
  // Each story has its own controls.
  layoutCustomisations: { showPanel: () => false, showToolbar: () => false },
});

// Storybook ends each title with its own name, and has no setting for that.
new MutationObserver(() => {
  if (document.title.endsWith('Storybook'))
    document.title = document.title.replace(/Storybook$/, 'retro-media');
}).observe(document.querySelector('title')!, { childList: true });
