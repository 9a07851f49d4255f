import { checkInteger } from "../../check.ts";
import { algorithmInfo } from "../../entries/index.ts";
import { MerklesigError } from "../../errors.ts";
import { MAX_EFFORT } from "../../search/search.ts";
import type { AlgorithmInfo, SigningKey, SignOptions } from "../../types.ts";
import { about, usageError } from "../failure.ts";
import { duration, plural } from "../format.ts";
import { openMessage, SMALL_FILE } from "../input.ts";
import { interruptSignal } from "../interrupt.ts";
import { keyId } from "../key-id.ts";
import { peekKey, remainingIn, withKey } from "../keys.ts";
import { searchRate } from "../measure.ts";
import { note, print, printJson } from "../output.ts";
import { LONG_WORK, withProgress } from "../progress.ts";
import { type Job, planJobs, STDOUT } from "../sign-plan.ts";

interface Options extends SignOptions {
  key: string;
  out?: string;
  json?: boolean;
}

/** Stateful signatures made together share one flush of the key file. */
const TOGETHER = 64;
/** Fewer hashed blocks than this are over in seconds anywhere, so they are not worth a trial run. */
const WORTH_TIMING = 2 ** 27;
const YEAR = 365 * 86400;

/** Times the search with a throw-away key, so that nobody spends a one-time key to learn that it takes a week. */
async function announceSearch(info: AlgorithmInfo, jobs: Job[], options: SignOptions): Promise<void> {
  const { effort = 0, gpu, workers, signal } = options;
  const largest = jobs.reduce((most, { size = 0 }) => Math.max(most, size), 0);
  const tries = jobs.length * 2 ** effort;
  const blocks = info.rapid ? 1 : 1 + largest / 64;
  if (!info.stateful || !effort || tries * blocks < WORTH_TIMING) return;
  // Past a digest or a short manifest, the library itself bounds a plain key's search.
  if (!info.rapid && largest > 1024) return;
  const seconds = tries / (await searchRate(info, largest, { gpu, workers, signal }));
  const cost = `--effort ${effort} takes about ${duration(seconds)} on this machine`;
  if (seconds > YEAR) throw usageError(`${cost}. \`merklesig estimate\` shows what less effort buys.`);
  if (seconds > LONG_WORK) note(`${cost}. Stopping it wastes a one-time key, and does no other harm.`);
}

function warnIfLow(info: AlgorithmInfo, left: bigint | undefined): void {
  if (left === undefined || !info.signatures || (left > 10n && left * 10n > info.signatures)) return;
  // A small share of a huge key is still plenty.
  if (left > 1000n) return;
  note(
    `Warning: this key has ${plural(left, "signature")} left. Make its successor, and hand out that public key.`,
  );
}

async function signAll(key: SigningKey, jobs: Job[], options: SignOptions, done: (job: Job) => void) {
  const quick = algorithmInfo(key.publicKey.algorithm).stateful && !options.effort;
  const signOne = async (job: Job, onProgress: SignOptions["onProgress"]) => {
    const message = await openMessage(job.file, options.signal);
    const signature = await key.sign(message, { ...options, onProgress }).catch((error) => {
      throw error.code === "LIMIT_EXCEEDED" && jobs.length > 1 ? about(job.file, error) : error;
    });
    job.save(signature);
    return job;
  };
  const small = ({ size = Infinity }: Job) => quick && size <= SMALL_FILE / 4;

  for (let start = 0; start < jobs.length; ) {
    let end = start + 1;
    while (end < jobs.length && end - start < TOGETHER && small(jobs[start]) && small(jobs[end])) end++;
    const group = jobs.slice(start, end);
    const results = await withProgress(`Signing ${group[0].file}`, (onProgress) =>
      Promise.allSettled(group.map((job) => signOne(job, onProgress))),
    );
    for (const result of results) if (result.status === "fulfilled") done(result.value);
    for (const result of results) if (result.status === "rejected") throw result.reason;
    start = end;
  }
}

export async function run(files: string[], { key: location, out, json, ...options }: Options): Promise<void> {
  checkInteger(options.effort ?? 0, "effort", 0, MAX_EFFORT);
  const found = await peekKey(location, { wanted: "private" });
  const info = algorithmInfo(found.publicKey.algorithm);
  const jobs = planJobs(files, { key: location, out, json }, info.signatureBytes);
  // A plain key's search has a size limit. If any file is over it, the first one is.
  if (options.effort && !info.rapid) jobs.sort((a, b) => (b.size ?? 0) - (a.size ?? 0));

  // With none left, the library says why.
  const left = remainingIn(found);
  if (left && left < jobs.length) {
    throw new MerklesigError(
      "KEY_EXHAUSTED",
      `The key has ${plural(left, "signature")} left, and there are ${plural(jobs.length, "file")}. Nothing was signed.`,
    );
  }
  const signOptions = { ...options, signal: interruptSignal() };
  if (left && found.adopted !== false) await announceSearch(info, jobs, signOptions);

  await withKey(found, async (key) => {
    await signAll(key, jobs, signOptions, ({ file, out }) => {
      if (json) printJson({ file, signature: out, algorithm: info.name, keyId: keyId(key.publicKey) });
      else if (out !== STDOUT) print(`${file}: signed, in ${out}`);
    });
    warnIfLow(info, await key.remaining());
  });
}
