import type { Hex } from '../color/hex.js';
import type { Bitmap } from '../util/bitmap.js';
import { runWhole } from '../util/slices.js';
import { jobs } from './jobs.js';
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
