import { abortable } from "../abort.ts";
import { createQueue } from "../stores/queue.ts";
import type { Work } from "../types.ts";

/** Makes actions take turns, so that concurrent signatures build a tree once. A caller may give up waiting. */
export function createTurns(): <T>(work: Work, action: () => Promise<T>) => Promise<T> {
  const queue = createQueue();
  return (work, action) => abortable(queue(action), work.signal);
}
