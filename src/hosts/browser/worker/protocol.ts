import type { jobs } from '../../../core/jobs.js';

type Jobs = typeof jobs;
type ResultOf<Work> = Work extends Generator<void, infer Result> ? Result : never;

export type RunInWorker = <Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<ResultOf<ReturnType<Jobs[Name]>>>;

export interface Request {
  id: number;
  name: keyof Jobs;
  input: unknown;
}

/** A job that throws fails alone. */
export type Reply = { id: number } & ({ result: unknown } | { error: unknown });
