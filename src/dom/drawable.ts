import type { Picture } from '../core/picture/picture.js';

export type Drawable = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

/** On a page, every picture's image is an element. */
export const imageOf = ({ image }: Picture): Drawable => image as Drawable;

export const isImage = (picture: Picture): boolean => imageOf(picture).localName === 'img';
