import { toBytes } from './color/hex.js';
import { toRetroError } from './errors.js';
import { stages } from './stages/index.js';
import { gridOf } from './stages/shared/grid.js';
import type { Plan, Registration, Stage, Subject, Tools } from './stages/stage.js';
import type { Layer, Surface, Target } from './surface.js';
import type { Bitmap } from './util/bitmap.js';
import { isEqual } from './util/equal.js';
import { withoutNoise } from '../dom/read-back.js';
import { Task, type SharedTasks, type Work } from './util/task.js';
import type { Gpu } from '../surfaces/gpu/gpu.js';

/** What a renderer needs from whoever uses it. */
export interface RendererHost extends Pick<Tools, 'runInWorker' | 'now' | 'pause' | 'host' | 'child'> {
  tasks: SharedTasks;
  /** A context that can be used at once. */
  gpu(): Gpu;
  /** Something that a plan waited for has arrived. */
  askAgain(): void;
}

/** Code stays once it has arrived, so a stage that was used before never keeps a picture waiting. */
const loadedStages = new Map<Registration, Stage>();

/** Picture and settings in, pixels out. It knows no element, and no stage by name. */
export class Renderer {
  readonly #steps = new Map<Stage, ReturnType<Stage>>();
  readonly #tools: Tools & { attempt: number };
  /** The shared tasks that the last plan asked for, and the attempt in which it first did. */
  #held = new Map<string, { task: Task<unknown>; attempt: number }>();
  readonly #asked = new Set<string>();
  readonly #askAgain = (): void => this.host.askAgain();
  #scene = { number: 0, inputs: [] as unknown[] };
  #unfinished?: Plan;
  readonly #life = new AbortController();

  constructor(private readonly host: RendererHost) {
    this.#tools = {
      ...host,
      attempt: 0,
      signal: this.#life.signal,
      load: (key, work) => this.#load(key, work),
      isLoaded: (key) => host.tasks.has(key),
      start: (work) => {
        const task = new Task(work);
        task.users.add(this.#askAgain);
        return task;
      },
      surface: () => host.gpu().surfaceOf(this),
      // A malformed address is left for the loader, whose error names it.
      absolute: (url) =>
        URL.canParse(url, host.child.baseURI) ? new URL(url, host.child.baseURI).href : url,
    };
  }

  /** What failed is tried again, and results for earlier frames, though they may still show, are no longer final. */
  startAttempt(): void {
    this.#tools.attempt++;
  }

  /** Nothing while a part is missing: the host's `askAgain` says when that has changed. */
  plan(subject: Subject): Plan | undefined {
    const active = stages.filter(({ when }) => !when || when(subject.settings, subject.picture));
    const scene = this.#sceneOf(subject, active);
    // The stages that always run add the functions.
    let plan = {
      ...subject,
      scene,
      final: true,
      colors: [],
      entries: [],
      cellInputs: [],
      showInputs: [],
      lookups: {},
    } as unknown as Plan;
    this.#asked.clear();
    this.#unfinished = undefined;
    try {
      for (const stage of active.map((registration) => this.#codeOf(registration))) {
        if (stage && !this.#steps.has(stage)) this.#steps.set(stage, stage(this.#tools));
        const next = stage && this.#steps.get(stage)!(plan);
        if (!next) return void (this.#unfinished = plan);
        plan = next;
      }
      return plan.isRehearsal ? void (this.#unfinished = plan) : plan;
    } finally {
      this.#release((key) => !this.#asked.has(key));
    }
  }

  /** While a plan waits, has the GPU begin on as much of it as there is. */
  drawAhead(gpu: Gpu, plan = this.#unfinished): void {
    const surface = gpu.surfaceOf(this);
    // Without a GPU, a shader's first pixel costs as much as many whole pictures.
    if (plan?.show !== undefined && !plan.grid && !gpu.hasDrawn) {
      plan.quantize(surface, { isCanvas: true, x: 0, y: 0, width: 1, height: 1 });
      gpu.startCanvas();
    } else {
      // A plan that waits for a stage before sampling has no cells yet.
      plan?.cells?.(surface);
      gpu.start();
    }
    gpu.trim();
  }

  /** @param perCell the target has one pixel a cell */
  draw(gpu: Gpu, plan: Plan, target: Target, perCell: boolean): void {
    if (plan.finish?.keeps(plan)) return;
    const surface = gpu.surfaceOf(this);
    if (perCell && !plan.grid) plan.quantize(surface, target);
    else plan.show(surface, target, plan, plan.grid ?? quantized(surface, plan), perCell);
  }

  readGrid(plan: Plan): Bitmap {
    return plan.grid ?? withoutNoise(quantized(this.#tools.surface(), plan).read(), plan.colors.map(toBytes));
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

  #codeOf(registration: Registration): Stage | undefined {
    if ('stage' in registration) return registration.stage;
    const { name, load } = registration;
    if (!loadedStages.has(registration)) {
      this.#load(`stage ${name}`, () =>
        load().then(
          ({ stage }) => loadedStages.set(registration, stage),
          (error: unknown) => {
            throw toRetroError(error, 'webgl', `${name} needs the files that come with the main script`);
          },
        ),
      );
    }
    return loadedStages.get(registration);
  }

  #load<T>(key: string, work: Work<T>): T | undefined {
    const { attempt } = this.#tools;
    let held = this.#held.get(key);
    if (!held || (held.task.status === 'failed' && held.attempt !== attempt)) {
      held = { task: this.host.tasks.get(key, work), attempt };
      held.task.users.add(this.#askAgain);
      this.#held.set(key, held);
    }
    // A failure answers all who asked while the work ran.
    if (held.task.status === 'pending') held.attempt = attempt;
    this.#asked.add(key);
    return held.task.read() as T | undefined;
  }

  #release(isUnused: (key: string) => boolean): void {
    for (const [key, { task }] of this.#held) {
      if (!isUnused(key)) continue;
      task.users.delete(this.#askAgain);
      this.#held.delete(key);
    }
  }
}

function quantized(surface: Surface, plan: Plan): Layer {
  const layer = surface.layer('quantized', gridOf(plan));
  plan.quantize(surface, layer);
  return layer;
}
