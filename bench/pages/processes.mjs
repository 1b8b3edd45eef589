// Linux only.
import { readdirSync, readFileSync } from 'node:fs';

function read(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    // The process has ended meanwhile.
    return '';
  }
}

/** The proportional set size, which counts shared pages once, of a process and all that descend from it. */
export function megabytesUnder(root) {
  const parents = readdirSync('/proc')
    .filter(Number)
    .map((pid) => [Number(pid), Number(/^PPid:\s*(\d+)/m.exec(read(pid, 'status'))?.[1])]);
  const sumOf = (pid) =>
    parents.reduce(
      (sum, [child, parent]) => sum + (parent === pid ? sumOf(child) : 0),
      Number(/^Pss:\s*(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0),
    );
  return sumOf(root) / 1024;
}

export async function peakUnder(root, work) {
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, megabytesUnder(root))), 250);
  await work.finally(() => clearInterval(timer));
  return peak;
}
