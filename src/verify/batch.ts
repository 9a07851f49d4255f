// Many verifications at once. Messages are hashed here; the rest goes to lanes and workers, a set at a time.

import { abortable } from "../abort.ts";
import { checkOptions } from "../check.ts";
import { MerklesigError } from "../errors.ts";
import { hold, isFlowing } from "../message/source.ts";
import { checkWork, runTask, WORK_OPTIONS } from "../pool/run.ts";
import type { BatchItem, Work } from "../types.ts";
import { Bundles } from "./bundles.ts";
import { FRAMING_OPTIONS } from "./framing.ts";
import { type Request, type Verifiers, withDigest, withOwnBytes } from "./verify.ts";

const MAX_BATCH = 1_000_000;
const FIELDS = ["publicKey", "message", "signature", ...FRAMING_OPTIONS];
/** Streams and files that are read at a time: each holds a descriptor and buffers. */
const OPEN_STREAMS = 8;

/** An item that `verify` would reject is `false`, so that it cannot spoil the others. */
function ignoreRefusal(error: unknown): void {
  if ((error as MerklesigError)?.code === "WASM_UNAVAILABLE") throw error;
}

/** Bytes and strings are read before the first `await`. Malformed items are in no bundle. */
async function packAll(verifiers: Verifiers, items: BatchItem[], signal?: AbortSignal): Promise<Bundles[]> {
  const sets = new Map<string, Bundles>();
  const pack = (position: number, request: Request) =>
    withDigest(verifiers, request, (digested) => {
      // Spreading a typed array here would add a sixth to this thread's time.
      const set: string = Reflect.apply(String.fromCharCode, null, digested.spec);
      const bundles = sets.get(set) ?? new Bundles(digested, items.length);
      sets.set(set, bundles);
      bundles.add(position, digested);
    }).catch(ignoreRefusal);

  const turns: Promise<unknown>[] = [];
  let streams = 0;
  await Promise.all(
    Array.from(items, (item, position) => {
      const { publicKey, message, signature, context, preHash } = item ?? {};
      const request = { publicKey, message, signature, options: { context, preHash }, signal };
      const atOnce = typeof message !== "object" || ArrayBuffer.isView(message) || isFlowing(message);
      if (atOnce) return pack(position, request);
      hold(message);
      const [lane, held] = [streams++ % OPEN_STREAMS, withOwnBytes(request)];
      turns[lane] = Promise.resolve(turns[lane]).then(() =>
        signal?.aborted ? undefined : pack(position, held),
      );
      return turns[lane];
    }),
  );
  return [...sets.values()];
}

/** The verifiers must be signers' own cores. */
export async function verifyBatchWith(
  verifiers: Verifiers,
  items: BatchItem[],
  given: Work = {},
): Promise<boolean[]> {
  checkOptions(given, WORK_OPTIONS);
  const work = { ...given };
  checkWork(work);
  if (!Array.isArray(items)) {
    throw new MerklesigError(
      "INVALID_ARGUMENT",
      "verifyBatch takes an array of { publicKey, message, signature }",
    );
  }
  if (items.length > MAX_BATCH) {
    throw new MerklesigError("LIMIT_EXCEEDED", `A batch can have at most ${MAX_BATCH} items. Split it.`);
  }
  // A stray field is the program's mistake, not the data's: `false` would pass a good signature off as forged.
  for (const item of items) if (item && typeof item === "object") checkOptions(item, FIELDS);
  const verdicts = Array.from(items, () => false);
  const sets = (await abortable(packAll(verifiers, items, work.signal), work.signal)) as Bundles[];

  let done = sets.reduce((malformed, { count }) => malformed - count, verdicts.length);
  if (done > 0) work.onProgress?.(done, verdicts.length);
  for (const bundles of sets) {
    const task = bundles.task((positions, valid) => {
      for (const [i, position] of positions.entries()) verdicts[position] = valid[i] === 1;
      done += valid.length;
      work.onProgress?.(done, verdicts.length);
    });
    await runTask(bundles.signer, task, work);
  }
  return verdicts;
}
