import { diffuse } from '../dither/diffusion.js';
import { choosePalette } from '../palette/extract.js';
import type { Jobs, Reply, Request } from './protocol.js';

const jobs: Jobs = { diffuse, choosePalette };

self.onmessage = ({ data: { id, name, input } }: MessageEvent<Request>) => {
  try {
    const result = jobs[name](input as never);
    self.postMessage({ id, result } satisfies Reply, {
      transfer: 'data' in result ? [result.data.buffer] : [],
    });
  } catch (error) {
    self.postMessage({ id, error } satisfies Reply);
  }
};
