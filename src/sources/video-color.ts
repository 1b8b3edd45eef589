/** How the browser reads the colours of the frame on show. Nothing where it does not say. */
export function colorOf(video: HTMLVideoElement): (VideoColorSpaceInit & { isYuv: boolean }) | undefined {
  try {
    const frame = new VideoFrame(video);
    const color = { ...frame.colorSpace.toJSON(), isYuv: /^(I4|NV)/.test(frame.format ?? '') };
    frame.close();
    return color;
  } catch {
    // There is no WebCodecs, or no frame that the page may read.
    return undefined;
  }
}

/** Chromium draws such a frame darker on a 2D canvas than it gives it to WebGL, so it must always go by WebGL. */
export const isHdr = (color: Pick<VideoColorSpaceInit, 'transfer'> | undefined): boolean =>
  /^(hlg|pq)$/.test(color?.transfer ?? '');
