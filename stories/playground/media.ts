import { createContext2d, reset } from '../../src/dom/canvas.js';
import type { MediaKind } from '../look/look.js';
import { PICTURE_ALT, SAMPLE_PICTURE, SAMPLE_VIDEO, SCENE_ALT, VIDEO_ALT } from '../samples.js';

export interface Media {
  kind: MediaKind;
  /** For code and downloads. */
  file: string;
  alt: string;
  /** Its width over its height. */
  shape: number;
  /** It is never revoked, as undo may come back to it. */
  url?: string;
  isAnimated?: boolean;
  isCamera?: boolean;
}

export const SAMPLES: Record<MediaKind, Media> = {
  image: { kind: 'image', file: 'photo.jpg', alt: PICTURE_ALT, shape: 1.6, url: SAMPLE_PICTURE },
  video: { kind: 'video', file: 'clip.webm', alt: VIDEO_ALT, shape: 1.6, url: SAMPLE_VIDEO },
  canvas: { kind: 'canvas', file: 'scene', alt: SCENE_ALT, shape: 1.6 },
};

const SNAPSHOT_WIDTH = 480;

export const isStill = ({ kind, isAnimated }: Media): boolean => kind === 'image' && !isAnimated;

/** Resolves to its shape, once it has a frame. */
export const loadVideo = (source: { src: string } | { srcObject: MediaStream }): Promise<number> =>
  new Promise((resolve, reject) => {
    const video = Object.assign(document.createElement('video'), { muted: true, preload: 'auto', ...source });
    video.onerror = reject;
    video.onloadeddata = () =>
      video.videoWidth ? resolve(video.videoWidth / video.videoHeight) : reject(new Error());
  });

const startCamera = (): Promise<MediaStream> => navigator.mediaDevices.getUserMedia({ video: true });

const stop = (stream: MediaStream): void => stream.getTracks().forEach((track) => track.stop());

export async function openCamera(): Promise<Media> {
  const stream = await startCamera();
  const shape = await loadVideo({ srcObject: stream }).finally(() => stop(stream));
  return { kind: 'video', file: 'camera.webm', alt: 'The camera', isCamera: true, shape };
}

/** The camera is on for just as long as this video shows it. */
export async function showCamera(video: HTMLVideoElement, left: AbortSignal): Promise<void> {
  const stream = (video.srcObject = await startCamera());
  if (left.aborted) stop(stream);
  else left.addEventListener('abort', () => stop(stream));
}

/** The frame on show, small, as the address of a picture. */
export function snapshot(child: CanvasImageSource, shape: number): string {
  const width = Math.ceil(SNAPSHOT_WIDTH * Math.min(shape, 1));
  const context = reset(createContext2d(), { width, height: Math.ceil(width / shape) });
  context.imageSmoothingQuality = 'high';
  context.drawImage(child, 0, 0, width, context.canvas.height);
  return context.canvas.toDataURL();
}
