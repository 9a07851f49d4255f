import { duration } from "./format.ts";
import { note, printable } from "./output.ts";

/** Seconds. Shorter work shows nothing, and a log gets a line only for a real wait. */
const BAR_AFTER = 0.2;
const REDRAW_EVERY = 0.1;
const ESTIMATE_AFTER = 1;
export const LONG_WORK = 10;

const BAR_WIDTH = 20;
const CLEAR_LINE = "\r\x1b[K";

type OnProgress = (done: number, total: number) => void;

/** Runs `work` under a progress bar on a terminal. In a log, long work gets one line with its time instead. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: OnProgress) => Promise<T>,
): Promise<T> {
  // The rate counts from a phase's first report, which leaves out the prompt and the workers' start.
  let phase: { at: number; done: number; total: number } | undefined;
  let drawnAt = 0;
  let announced = false;

  function onProgress(done: number, total: number): void {
    const now = performance.now() / 1000;
    if (phase?.total !== total || done < phase.done) phase = { at: now, done, total };
    const elapsed = now - phase.at;
    if (elapsed < BAR_AFTER || done === phase.done) return;
    const left = (elapsed * (total - done)) / (done - phase.done);
    if (!process.stderr.isTTY || process.env.TERM === "dumb") {
      if (announced || elapsed < ESTIMATE_AFTER || left < LONG_WORK) return;
      announced = true;
      note(`${label}: about ${duration(left)} to go.`);
    } else if (now - drawnAt >= REDRAW_EVERY) {
      drawnAt = now;
      const filled = Math.floor((BAR_WIDTH * done) / total);
      const bar = `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${Math.floor((100 * done) / total)}%`;
      const line = `${bar}  ${duration(Math.ceil(left))} left  ${printable(label)}`;
      // Wrapping is off for this line: a wrapped one could not be drawn over.
      process.stderr.write(`${CLEAR_LINE}\x1b[?7l${line}\x1b[?7h`);
    }
  }

  try {
    return await work(onProgress);
  } finally {
    if (drawnAt) process.stderr.write(CLEAR_LINE);
  }
}
