import type { Picture } from '../../../core/picture/picture.js';
import { isUndecodable } from '../../../dom/undecodable.js';
import { canvasCheckOf } from './frame-color.js';
import { describeSvg, typeByAddress } from './image-file.js';
import { isReadable, readableCopyOf } from './readable.js';

/** A video's poster as a picture. A video does not hand out its own. */
export class Poster {
  /** Nothing if the file is broken: the browser then shows the first frame. */
  picture: Picture | 'loading' | undefined = 'loading';

  constructor(
    readonly url: string,
    readonly crossOrigin: string | null,
    onSettled: () => void,
  ) {
    const settle = (image: HTMLImageElement): void => {
      const natural = { width: image.naturalWidth, height: image.naturalHeight };
      const facts = typeByAddress(image.src) === 'svg' && describeSvg();
      const isUsable = natural.width && !isUndecodable(image);
      this.picture = isUsable
        ? { ...natural, natural, image, mediaId: url, needsCanvas: canvasCheckOf(image), ...facts }
        : undefined;
      onSettled();
    };
    const image = Object.assign(new Image(), { crossOrigin, src: url });
    image.onerror = () => settle(image);
    image.onload = () => (isReadable(image) ? settle(image) : void readableCopyOf(image).then(settle));
  }
}
