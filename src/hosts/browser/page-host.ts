import type { Host } from '../../core/host.js';
import type { HostStages } from '../../core/stages/stage.js';
import type { Place } from './stages/place.js';

export const pageStages: HostStages<Place> = {
  font: () => import('./stages/font/index.js'),
  fade: () => import('./stages/fade/index.js'),
};

/** The part of a host that is the page's. The runtime gives the rest. */
export const pageHost = (place: Place): Pick<Host<Place>, 'place' | 'absolute' | 'fetch' | 'decode'> => ({
  place,
  // A malformed address is left for the loader, whose error names it.
  absolute: (url) => (URL.canParse(url, place.child.baseURI) ? new URL(url, place.child.baseURI).href : url),
  fetch: (url) => fetch(url),
  decode: async (url) => (await import('./decode.js')).decode(url),
});
