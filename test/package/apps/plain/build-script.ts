// Only its types are checked.
import { convert, type Converted } from 'retro-media/node';

export const files: Converted[] = await convert(['a.jpg'], 'out/', {
  preset: 'ink',
  pixelSize: 3,
  width: 800,
});
// @ts-expect-error It is no format.
await convert('a.jpg', 'out/', { format: 'tiff' });
