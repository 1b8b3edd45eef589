import { toRetroError } from '../../../core/errors.js';
import { Task } from '../../../core/util/task.js';
import type { Clock } from '../../../dom/clock.js';
import type { Source, SourceListener } from './source.js';

type SourceClass<Child> = new (child: Child, listener: SourceListener, clock: Clock) => Source;

/** Makes sources whose code a page of pictures never fetches. Until it arrives, they are `loading`. */
function onDemand<Child>(name: string, load: () => Promise<SourceClass<Child>>) {
  let Loaded: SourceClass<Child> | undefined;
  return (child: Child, listener: SourceListener, clock: Clock): Source => {
    if (Loaded) return new Loaded(child, listener, clock);
    let source: Source | undefined;
    let visible = false;
    const fetchCode = (): Task<unknown> => {
      const task = new Task(() =>
        load().then(
          (loaded) => (Loaded = loaded),
          (error: unknown) => {
            throw toRetroError(error, 'webgl', `${name} needs the files that come with the main script`);
          },
        ),
      );
      task.users.add(() => {
        source = Loaded && new Loaded(child, listener, clock);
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
      get pictureAt() {
        return source?.pictureAt?.bind(source);
      },
      current(demand, ...rest) {
        if (demand === 'asked' && loading.status === 'failed') loading = fetchCode();
        if (!source) loading.read();
        return source?.current(demand, ...rest) ?? 'loading';
      },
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
  };
}

export const createVideoSource = /* @__PURE__ */ onDemand('Video', () =>
  import('./video.js').then((code) => code.VideoSource),
);

export const createFieldSource = /* @__PURE__ */ onDemand('A backdrop', () =>
  import('./field-source.js').then((code) => code.FieldSource),
);
