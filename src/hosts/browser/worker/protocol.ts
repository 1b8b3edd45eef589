export interface Request {
  id: number;
  name: string;
  input: unknown;
}

/** A job that throws fails alone. */
export type Reply = { id: number } & ({ result: unknown } | { error: unknown });

/** In a worker: answers each request with what `work` returns, and hands over the buffers that it names. */
export function answerRequests(work: (request: Request) => [result: unknown, buffers: ArrayBuffer[]]): void {
  self.onmessage = ({ data: request }: MessageEvent<Request>) => {
    const { id } = request;
    try {
      const [result, transfer] = work(request);
      self.postMessage({ id, result } satisfies Reply, { transfer });
    } catch (error) {
      self.postMessage({ id, error } satisfies Reply);
    }
  };
}
