import type { Hex } from '../../../core/color/hex.js';
import type { Bitmap } from '../../../core/util/bitmap.js';
import { runWhole } from '../../../core/util/slices.js';
import { jobs } from '../../../core/jobs.js';
import type { Reply, Request } from './protocol.js';

self.onmessage = ({ data: { id, name, input } }: MessageEvent<Request>) => {
  try {
    const result = runWhole<Bitmap | Hex[]>(jobs[name](input as never));
    self.postMessage({ id, result } satisfies Reply, {
      transfer: 'data' in result ? [result.data.buffer] : [],
    });
  } catch (error) {
    self.postMessage({ id, error } satisfies Reply);
  }
};
