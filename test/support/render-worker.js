import { render } from '../../lib/render.js';

self.onmessage = ({ data: [pixels, options] }) =>
  render(pixels, options).then(self.postMessage.bind(self), ({ message }) =>
    self.postMessage({ error: message }),
  );
