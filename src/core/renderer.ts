// One frame starts here: `plan` asks each stage for its part, and `draw` runs the result on a surface.
import { toRetroError } from './errors.js';
import type { Host } from './host.js';
import type { Settings } from './options/table.js';
import type { Picture, Subject } from './picture/picture.js';
import { stages } from './stages/index.js';
import { gridOf } from './stages/shared/grid.js';
import type { HostStages, LoadStage, Plan, Registration, Stage, Tools } from './stages/stage.js';
import type { Layer, Surface, Target } from './surface.js';
import type { Bitmap } from './util/bitmap.js';
import { isEqual } from './util/equal.js';
import { Task, type Work } from './util/task.js';

/** Code stays once it has arrived, so a stage that was used before never keeps a picture waiting. */
const loadedStages = new Map<LoadStage<never>, Stage<never>>();

const stagesFor = (settings: Settings, picture?: Picture): Registration[] =>
  stages.filter(({ when, alsoBaked }) => {
    if (picture?.baked && !(alsoBaked && picture.baked.grid)) return false;
    return !when || (!picture?.filtered && when(settings, picture));
  });

/** Picture and settings in, pixels out. It knows no page, no kind of surface, and no stage by name. */
export class Renderer<Place = unknown> {
  readonly #steps = new Map<Stage<Place>, ReturnType<Stage>>();
  readonly #tools: Tools<Place> & { attempt: number };
  /** The shared tasks that the last plan asked for, and the attempt in which it first did. */
  readonly #held = new Map<string, { task: Task<unknown>; attempt: number }>();
  readonly #asked = new Set<string>();
  readonly #onArrival = (): void => this.host.onArrival();
  #scene = { number: 0, inputs: [] as unknown[] };
  readonly #life = new AbortController();

  constructor(
    private readonly host: Host<Place>,
    private readonly hostStages: HostStages<Place>,
  ) {
    this.#tools = {
      ...host,
      attempt: 0,
      signal: this.#life.signal,
      load: (key, work) => this.#hold(key, work).read(),
      isLoaded: (key) => host.tasks.has(key),
      start: (work) => {
        const task = new Task(work);
        task.users.add(this.#onArrival);
        return task;
      },
    };
  }

  /** What failed is tried again, and results for earlier frames, though they may still show, are no longer final. */
  startAttempt(): void {
    this.#tools.attempt++;
  }

  /** Fetches the stages of a look while its picture loads. `plan` reports any that fails. */
  fetchCode(settings: Settings): void {
    for (const registration of stagesFor(settings)) this.#codeOf(registration);
  }

  /** Nothing while a part is missing: the host's `onArrival` says when that has changed. */
  plan(subject: Subject): Plan | undefined {
    const active = stagesFor(subject.settings, subject.picture);
    const scene = this.#sceneOf(subject, active);
    const { grid, colors = [], isStandIn } = subject.picture.baked ?? {};
    // The stages that always run add the functions.
    let plan = {
      ...subject,
      scene,
      final: !isStandIn,
      grid,
      colors,
      entries: colors,
      cellInputs: [],
      showInputs: [],
      lookups: {},
    } as unknown as Plan;
    this.#asked.clear();
    try {
      for (const code of active.map((registration) => this.#codeOf(registration))) {
        const stage = code instanceof Task ? code.read() : code;
        if (stage && !this.#steps.has(stage)) this.#steps.set(stage, stage(this.#tools));
        const next = stage && this.#steps.get(stage)!(plan);
        if (!next) return undefined;
        plan = next;
      }
      return plan;
    } finally {
      this.#release((key) => !this.#asked.has(key));
    }
  }

  /** @param perCell the target has one pixel a cell */
  draw(surface: Surface, plan: Plan, target: Target, perCell: boolean): void {
    if (perCell && !plan.grid) plan.quantize(surface, target);
    else plan.show(surface, target, plan, plan.grid ?? quantized(surface, plan), perCell);
  }

  readGrid(plan: Plan): Bitmap | Promise<Bitmap> {
    return plan.grid ?? quantized(this.host.surface(), plan).read();
  }

  dispose(): void {
    this.#life.abort();
    this.#release(() => true);
  }

  #sceneOf({ picture, geometry }: Subject, active: Registration[]): number | undefined {
    const { mediaId, shot, moving } = picture;
    if (mediaId !== this.#scene.inputs[0]) this.startAttempt();
    const inputs = [mediaId, shot, moving, geometry, active];
    if (!isEqual(inputs, this.#scene.inputs)) this.#scene = { number: this.#scene.number + 1, inputs };
    return moving ? this.#scene.number : undefined;
  }

  /** The stage, or the task that fetches it. */
  #codeOf(registration: Registration): Stage<Place> | Task<Stage<Place>> {
    if ('stage' in registration) return registration.stage;
    const { name } = registration;
    const load =
      typeof registration.load === 'string' ? this.hostStages[registration.load] : registration.load;
    const fetchStage = async (): Promise<Stage<Place>> => {
      const { stage } = await load().catch((error: unknown) => {
        throw toRetroError(error, 'webgl', `${name} needs the files that come with the main script`);
      });
      loadedStages.set(load, stage);
      return stage;
    };
    return (loadedStages.get(load) as Stage<Place> | undefined) ?? this.#hold(`stage ${name}`, fetchStage);
  }

  #hold<T>(key: string, work: Work<T>): Task<T> {
    const { attempt } = this.#tools;
    let held = this.#held.get(key);
    if (!held || (held.task.status === 'failed' && held.attempt !== attempt)) {
      held = { task: this.host.tasks.get(key, work), attempt };
      held.task.users.add(this.#onArrival);
      this.#held.set(key, held);
    }
    // A failure answers all who asked while the work ran.
    if (held.task.status === 'pending') held.attempt = attempt;
    this.#asked.add(key);
    return held.task as Task<T>;
  }

  #release(isUnused: (key: string) => boolean): void {
    for (const [key, { task }] of this.#held) {
      if (!isUnused(key)) continue;
      task.users.delete(this.#onArrival);
      this.#held.delete(key);
    }
  }
}

function quantized(surface: Surface, plan: Plan): Layer {
  const layer = surface.layer('quantized', gridOf(plan));
  plan.quantize(surface, layer);
  return layer;
}
