// Leaves, computed on the pool. Every tree that a key builds comes through here.

import { type Algorithm, leafCost } from "../algorithms/algorithm.ts";
import type { Job } from "../pool/job.ts";
import { JOB_MS, runTask } from "../pool/run.ts";
import type { Work } from "../types.ts";
import { secretly } from "../wasm/glue.ts";

type Call = "nodes" | "forward_nodes" | "traversal_gather";

/** The leaves `first` to `end - 1`. */
export type Span = [first: number, end: number];

export interface LeafTask {
  level: number;
  /** In rising order. */
  spans: Span[];
  /** The leaves in a job. A span's last job takes what is left. */
  size: number;
  seed: Uint8Array;
  /** The leaf at which a forward-secure `seed` stands. */
  at?: number;
  job(seed: Uint8Array, first: number, count: number): Job<Call>;
  take(result: Uint8Array, first: number): void;
}

export const leavesIn = (spans: Span[]): number => spans.reduce((sum, [first, end]) => sum + end - first, 0);

/** At least four leaves to a job, to fill the lanes, and whole nodes at `floor`; and enough jobs to share out. */
export function jobSize({ info }: Algorithm, level: number, height: number, floor = 0): number {
  const wanted = Math.min(Math.round(Math.log2(JOB_MS / leafCost(info, info.levels[level]))), height - 4);
  return 2 ** Math.min(height, Math.max(floor, 2, wanted));
}

/** Reports progress in leaves. */
export async function runLeaves(algorithm: Algorithm, task: LeafTask, work: Work): Promise<void> {
  const { signer, spec, info } = algorithm;
  const { spans, size } = task;
  const jobsIn = ([first, end]: Span) => Math.ceil((end - first) / size);
  function locate(number: number): [first: number, count: number] {
    let span = 0;
    while (number >= jobsIn(spans[span])) number -= jobsIn(spans[span++]);
    const first = spans[span][0] + number * size;
    return [first, Math.min(size, spans[span][1] - first)];
  }

  // A forward-secure generator is serial, but costs one hash a leaf: this thread runs it ahead of the jobs,
  // which are first asked for in order. A job's seed is kept until its result is in, in case its worker dies.
  const seeds = new Map<number, Uint8Array>();
  const cursor = new Uint8Array(task.seed);
  let { at } = task;
  function seedAt(first: number): Uint8Array {
    if (at === undefined) return task.seed;
    if (!seeds.has(first)) {
      const leaves = Math.max(0, first - at);
      secretly(signer, () => signer.forward_skip(spec, cursor, leaves));
      at += leaves;
      seeds.set(first, cursor.slice());
    }
    return seeds.get(first) as Uint8Array;
  }

  const total = leavesIn(spans);
  let done = 0;
  try {
    await runTask<Call>(
      signer,
      {
        jobs: spans.reduce((sum, span) => sum + jobsIn(span), 0),
        ms: total * leafCost(info, info.levels[task.level]),
        job(number) {
          const [first, count] = locate(number);
          return task.job(seedAt(first), first, count);
        },
        take(number, result) {
          const [first, count] = locate(number);
          seeds.get(first)?.fill(0);
          seeds.delete(first);
          task.take(result, first);
          done += count;
          work.onProgress?.(done, total);
        },
      },
      work,
    );
  } finally {
    for (const seed of [cursor, ...seeds.values()]) seed.fill(0);
  }
}

/** `work` for one part of a longer run, of which `before` leaves out of `total` are done. */
export const partOf = (work: Work, before: number, total: number): Work => ({
  ...work,
  onProgress: (done) => work.onProgress?.(before + done, total),
});
