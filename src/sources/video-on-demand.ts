import { toRetroError } from '../errors.js';
import type { Picture } from '../picture/picture.js';
import type { Clock } from '../util/clock.js';
import { Task } from '../util/task.js';
import type { Demand, Source, SourceListener } from './source.js';
import type { VideoSource } from './video.js';

let Loaded: typeof VideoSource | undefined;

/** A video's source, whose code a page of pictures never fetches. It arrives long before a first frame does. */
export class VideoOnDemand implements Source {
  #source?: VideoSource;
  #loading?: Task<void>;
  #visible = false;

  constructor(
    private readonly video: HTMLVideoElement,
    private readonly listener: SourceListener,
    private readonly clock: Clock,
  ) {
    if (Loaded) this.#start();
    else this.#load();
  }

  get detached(): boolean {
    return Boolean(this.#source?.detached);
  }

  current(demand?: Demand): Picture | 'loading' | 'empty' {
    if (demand === 'asked' && this.#loading?.status === 'failed') this.#load();
    this.#loading?.read();
    return this.#source?.current(demand) ?? 'loading';
  }

  take(): void {
    this.#source?.take();
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    this.#source?.setVisible(visible);
  }

  dispose(): void {
    this.#loading?.users.clear();
    this.#source?.dispose();
  }

  #load(): void {
    this.#loading = new Task(() =>
      import('./video.js').then(
        (module) => void (Loaded = module.VideoSource),
        (error: unknown) => {
          throw toRetroError(error, 'webgl', 'Video needs the files that come with the main script');
        },
      ),
    );
    this.#loading.users.add(() => {
      if (Loaded) this.#start();
      this.listener.restyled();
    });
  }

  #start(): void {
    this.#source = new Loaded!(this.video, this.listener, this.clock);
    this.#source.setVisible(this.#visible);
  }
}
