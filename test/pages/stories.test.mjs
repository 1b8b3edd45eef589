// One file, so that Storybook is built once.
import './stories/every-story.mjs';
import './stories/playground-look.mjs';
import './stories/playground-files.mjs';
import './stories/recipes.mjs';
import './stories/scenes.mjs';
