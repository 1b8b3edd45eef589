import './backdrop.js';
import './canvas.js';
import './html.js';
import './image.js';
import './video.js';

export * from './elements.js';
