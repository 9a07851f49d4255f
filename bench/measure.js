/** Rows, and how their contenders are timed against each other. */

/**
 * @typedef {{ ms: number, peakMB?: number }} Sample One operation's time, and its process's peak memory.
 * @typedef {() => Promise<Sample>} Contender
 *
 * @typedef {object} Row
 * @property {string} name Also the words that select it.
 * @property {number} [rounds] The fewest, for a row whose samples scatter.
 * @property {boolean} [wide] Runs only under `--wide`.
 * @property {import("./targets.js").Target[]} [targets]
 * @property {[count: number, unit: string]} [rate] What one operation gets through, to show per second.
 * @property {(options: { peers: boolean, wide: boolean }) => Promise<Record<string, Contender> | string>} setup
 *   Gives the contenders by name, `merklesig` among them, or the reason why the row cannot run here.
 *
 * @typedef {{ ms: number, ratio: number }} Timing `ratio` is its time over ours: above 1, we are faster.
 * @typedef {{ row: Row, ms: number, peakMB: number, others: Record<string, Timing> }} Result
 */

const WARM_UP_MS = 200;
const SAMPLE_MS = 40;
const ROW_MS = 1500;
/** A rival that takes this long is timed once, unless the rounds are given: it would be most of the run. */
const ONCE_MS = 3500;
const ROUNDS = { least: 3, most: 21 };

/** @param {number[]} values */
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * A warm contender: it first runs until the compilers have seen it, then repeats enough to be timed well.
 * @param {(count: number) => Promise<number>} run Does the operation `count` times, and gives the milliseconds.
 * @returns {Contender}
 */
export function warm(run, most = 256) {
  let each = 0;
  const enough = () => Math.min(most, Math.ceil(SAMPLE_MS / each));
  return async () => {
    if (each === 0) {
      each = await run(1);
      // So long a call has warmed itself up, and the median discards it if not.
      if (each > WARM_UP_MS) return { ms: each };
      for (const end = performance.now() + WARM_UP_MS; performance.now() < end; ) {
        const count = enough();
        each = (await run(count)) / count;
      }
    }
    const count = enough();
    return { ms: (await run(count)) / count };
  };
}

/** @type {<T>(step: () => T | Promise<T>) => Promise<{ ms: number, result: T }>} */
export async function timed(step) {
  const start = performance.now();
  const result = await step();
  return { ms: performance.now() - start, result };
}

/** Divides a contender's time, to compare jobs of different sizes. @type {(contender: Contender, by: number) => Contender} */
export const divided = (contender, by) => async () => {
  const sample = await contender();
  return { ...sample, ms: sample.ms / by };
};

/**
 * Every round times each contender once, starting one further along. A ratio is the median of the rounds' ratios,
 * so a machine that speeds up or slows down moves both of its terms.
 * @type {(row: Row, contenders: Record<string, Contender>, rounds?: number) => Promise<Result>}
 */
export async function measure(row, contenders, rounds) {
  const names = Object.keys(contenders);
  const { least, most } = rounds
    ? { least: rounds, most: rounds }
    : { ...ROUNDS, least: row.rounds ?? ROUNDS.least };
  const samples = Object.fromEntries(names.map((name) => [name, /** @type {Sample[]} */ ([])]));
  for (let round = 0, end = 0; round < least || (round < most && performance.now() < end); round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      const [first] = samples[name];
      const once = !rounds && name !== "merklesig" && first?.ms > ONCE_MS;
      samples[name].push(once ? first : await contenders[name]());
    }
    // The first round holds the warm-ups.
    end ||= performance.now() + ROW_MS;
  }
  const { merklesig: ours, ...others } = samples;
  const summary = (/** @type {Sample[]} */ theirs) => ({
    ms: median(theirs.map(({ ms }) => ms)),
    ratio: median(theirs.map(({ ms }, round) => ms / ours[round].ms)),
  });
  return {
    row,
    ms: summary(ours).ms,
    peakMB: Math.max(...ours.map(({ peakMB }) => peakMB ?? 0)),
    others: Object.fromEntries(Object.entries(others).map(([name, theirs]) => [name, summary(theirs)])),
  };
}
