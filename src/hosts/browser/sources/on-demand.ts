import { toRetroError } from '../../../core/errors.js';
import { Task } from '../../../core/util/task.js';
import type { CreateSource, Source, SourceListener } from './source.js';

/** The code that has arrived, by name. */
const loaded = new Map<string, unknown>();

/** A source whose code a page of plain pictures never fetches. Until that arrives, it is `loading`. */
export function onDemand<Code>(
  name: string,
  load: () => Promise<Code>,
  create: (code: Code) => Source,
  listener: SourceListener,
): Source {
  if (loaded.has(name)) return create(loaded.get(name) as Code);
  let source: Source | undefined;
  let visible = false;
  const fetchCode = (): Task<unknown> => {
    const task = new Task(() =>
      load().then(
        (code) => loaded.set(name, code),
        (error: unknown) => {
          throw toRetroError(error, 'webgl', `${name} needs the files that come with the main script`);
        },
      ),
    );
    task.users.add(() => {
      if (loaded.has(name)) source = create(loaded.get(name) as Code);
      source?.setVisible?.(visible);
      listener.restyled();
    });
    return task;
  };
  let loading = fetchCode();
  return {
    get detached() {
      return source?.detached;
    },
    get isStill() {
      return source?.isStill;
    },
    get needsOverlay() {
      return source?.needsOverlay;
    },
    get inspectFile() {
      return source?.inspectFile?.bind(source);
    },
    current(demand, ...rest) {
      if (demand === 'asked' && loading.status === 'failed') loading = fetchCode();
      if (!source) loading.read();
      return source?.current(demand, ...rest) ?? 'loading';
    },
    placed: (...state) => source?.placed?.(...state) ?? true,
    take: () => source?.take(),
    setVisible(isVisible) {
      visible = isVisible;
      source?.setVisible?.(visible);
    },
    dispose() {
      loading.users.clear();
      source?.dispose();
    },
  };
}

export const createVideoSource: CreateSource<HTMLVideoElement> = (child, listener, clock) =>
  onDemand(
    'Video',
    () => import('./video.js'),
    ({ VideoSource }) => new VideoSource(child, listener, clock),
    listener,
  );

/** @param createOwn makes the source that the child would have if it were not baked */
export const bakedSourceOf =
  (host: HTMLElement, createOwn: CreateSource): CreateSource =>
  (child, listener, clock) =>
    Object.assign(
      onDemand(
        'A baked picture',
        () => import('./baked/index.js'),
        ({ BakedSource }) => new BakedSource(host, child, createOwn(child, listener, clock), listener, clock),
        listener,
      ),
      { mayBeBaked: true },
    );
