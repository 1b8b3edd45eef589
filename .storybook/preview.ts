import type { Preview } from '@storybook/web-components-vite';
import 'retro-media';
import '../stories/stories.css';

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    options: { storySort: { order: ['Playground', 'Manual', 'Elements', 'Recipes', '3D', 'Check'] } },
  },
};

export default preview;
