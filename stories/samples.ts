export const SAMPLE_PICTURE = new URL('./media/still-life.jpg', import.meta.url).href;
export const PICTURE_ALT = 'A fluted vase, fruit and books, in the light of a window';
export const SAMPLE_VIDEO = new URL('./media/sunset.webm', import.meta.url).href;
export const VIDEO_ALT = 'Three balls on a chequered shore at sunset';
export const SCENE_ALT = 'A flight around a low-poly temple';
