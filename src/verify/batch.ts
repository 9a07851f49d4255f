// Many verifications at once. Messages are hashed here; the rest goes to lanes and workers, a set at a time.

import { abortable } from "../abort.ts";
import { concat } from "../bytes.ts";
import { checkOptions } from "../check.ts";
import { MerklesigError } from "../errors.ts";
import { hold, isFlowing } from "../message/source.ts";
import { checkWork, JOB_MS, runTask, WORK_OPTIONS } from "../pool/run.ts";
import type { BatchItem, Work } from "../types.ts";
import { signerOf } from "../wasm/glue.ts";
import { FRAMING_OPTIONS } from "./framing.ts";
import { type Digested, type Request, type Verifiers, withDigest, withOwnBytes } from "./verify.ts";

const MAX_BATCH = 1_000_000;
const FIELDS = ["publicKey", "message", "signature", ...FRAMING_OPTIONS];
/** The room for a digest in a packed item. */
const DIGEST_BYTES = 128;
/** Streams and files that are read at a time: each holds a descriptor and buffers. */
const OPEN_STREAMS = 8;

/** An item as `check_batch` reads it. */
interface Packed extends Pick<Digested, "core" | "spec"> {
  keyBytes: number;
  bytes: Uint8Array;
}

function pack({ core, spec, key, signature, digest }: Digested): Packed {
  const padding = new Uint8Array(DIGEST_BYTES - digest.length);
  return { core, spec, keyBytes: key.length, bytes: concat([digest, padding, key, signature]) };
}

/** An item that `verify` would reject is `false`, so that it cannot spoil the others. */
const packItem = (verifiers: Verifiers, request: Request): Promise<Packed | undefined> =>
  withDigest(verifiers, request, pack).catch((error) => {
    if ((error as MerklesigError)?.code === "WASM_UNAVAILABLE") throw error;
    return undefined;
  });

/** Bytes and strings are read before the first `await`. */
function packAll(
  verifiers: Verifiers,
  items: BatchItem[],
  signal?: AbortSignal,
): Promise<(Packed | undefined)[]> {
  const turns: Promise<unknown>[] = [];
  let streams = 0;
  return Promise.all(
    Array.from(items, (item) => {
      const { publicKey, message, signature, context, preHash } = item ?? {};
      const request = { publicKey, message, signature, options: { context, preHash }, signal };
      const atOnce = typeof message !== "object" || ArrayBuffer.isView(message) || isFlowing(message);
      if (atOnce) return packItem(verifiers, request);
      hold(message);
      const [lane, held] = [streams++ % OPEN_STREAMS, withOwnBytes(request)];
      const packed = Promise.resolve(turns[lane]).then(() =>
        signal?.aborted ? undefined : packItem(verifiers, held),
      );
      turns[lane] = packed;
      return packed;
    }),
  );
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
  const packed = (await abortable(packAll(verifiers, items, work.signal), work.signal)) as Packed[];

  const sets = new Map<string, number[]>();
  packed.forEach((item, position) => {
    if (!item) return;
    const set = String.fromCharCode(...item.spec);
    if (!sets.get(set)?.push(position)) sets.set(set, [position]);
  });

  const verdicts = packed.map(() => false);
  let done = packed.filter((item) => !item).length;
  if (done > 0) work.onProgress?.(done, verdicts.length);
  for (const positions of sets.values()) {
    const { core, spec, keyBytes, bytes } = packed[positions[0]];
    const signatureBytes = bytes.length - DIGEST_BYTES - keyBytes;
    // Verification takes about 50 ns for each byte of a signature, in the sets where it matters.
    const itemMs = 5e-5 * signatureBytes;
    const size = 4 * Math.ceil(JOB_MS / itemMs / 4);
    const share = (number: number) => positions.slice(number * size, (number + 1) * size);
    await runTask<"check_batch">(
      signerOf(core),
      {
        jobs: Math.ceil(positions.length / size),
        ms: positions.length * itemMs,
        job: (number) => ({
          call: "check_batch",
          args: [
            spec,
            keyBytes,
            signatureBytes,
            concat(share(number).map((position) => packed[position].bytes)),
          ],
        }),
        take(number, valid) {
          share(number).forEach((position, i) => {
            verdicts[position] = valid[i] === 1;
          });
          done += valid.length;
          work.onProgress?.(done, verdicts.length);
        },
      },
      work,
    );
  }
  return verdicts;
}
