import { handleOf } from '../hosts/browser/element/access.js';
import { findSlotted } from '../hosts/browser/page/tree.js';

// Players such as media-chrome drive whatever is in their `media` slot as if it were a <video>.
const SETTABLE = [
  'currentTime',
  'volume',
  'muted',
  'playbackRate',
  'loop',
  'preload',
  'src',
  'disablePictureInPicture',
  'disableRemotePlayback',
] as const;
const READ_ONLY = [
  'paused',
  'ended',
  'seeking',
  'duration',
  'readyState',
  'error',
  'buffered',
  'seekable',
  'textTracks',
  'currentSrc',
  'videoWidth',
  'videoHeight',
  'remote',
] as const;
const METHODS = ['play', 'pause', 'load', 'requestPictureInPicture'] as const;

const EVENTS =
  'loadstart loadedmetadata loadeddata canplay durationchange emptied progress play playing waiting pause ended ' +
  'seeking seeked timeupdate ratechange volumechange resize error enterpictureinpicture leavepictureinpicture';

export type MediaApi = Pick<HTMLVideoElement, (typeof SETTABLE | typeof METHODS)[number]> &
  Readonly<Pick<HTMLVideoElement, (typeof READ_ONLY)[number]>>;

/** Gives a class the members of the `<video>` inside its element. */
export function forwardMediaMembers(prototype: HTMLElement): void {
  const videoIn = (host: HTMLElement): HTMLVideoElement | undefined => {
    const forwarded = host.querySelector('slot');
    const videos = [
      ...host.querySelectorAll('video'),
      ...(forwarded ? findSlotted<HTMLVideoElement>(forwarded, 'video') : []),
    ];
    const drawn = videos.length > 1 && handleOf(host)?.child;
    return videos.find((video) => video === drawn) ?? videos[0];
  };
  for (const name of [...SETTABLE, ...READ_ONLY]) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: HTMLElement) {
        return videoIn(this)?.[name];
      },
      set(this: HTMLElement, value: unknown) {
        Reflect.set(videoIn(this) ?? {}, name, value);
      },
    });
  }
  for (const name of METHODS) {
    Reflect.set(prototype, name, function (this: HTMLElement) {
      return videoIn(this)?.[name]();
    });
  }
}

/** Only in a player's slot: elsewhere, a page that captures media events would hear each twice. */
export function repeatMediaEvents(host: HTMLElement): void {
  const repeat = ({ target, type }: Event): void => {
    if (host.slot === 'media' && (target as Element).localName === 'video')
      host.dispatchEvent(new Event(type));
  };
  for (const type of EVENTS.split(' ')) host.addEventListener(type, repeat, true);
}
