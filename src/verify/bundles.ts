// A batch's items of one set, written straight into the jobs that check them. No worker can share this part
// of a batch, so it copies each item once and allocates nothing for it.

import { JOB_MS, type Task } from "../pool/run.ts";
import { type Signer, signerOf } from "../wasm/glue.ts";
import type { Digested } from "./verify.ts";

/** The room for a digest in an item. */
const DIGEST_BYTES = 128;
/** Verification takes about 50 ns for each byte of a signature, in the sets where it matters. */
const BYTE_MS = 5e-5;
/** A batch is cut into this many jobs, if they are neither too short nor too long. */
const JOBS = 64;

/** One job's items as `check_batch` reads them, and their places in the batch. */
interface Bundle {
  bytes: Uint8Array;
  positions: number[];
}

export class Bundles {
  readonly signer: Signer;
  count = 0;
  #shape: [spec: Uint8Array, keyBytes: number, signatureBytes: number];
  #itemBytes: number;
  #itemMs: number;
  /** Items in a full bundle: a multiple of the four lanes. */
  #most: number;
  #bundles: Bundle[] = [];

  constructor({ core, spec, key, signature }: Digested, batchSize: number) {
    this.signer = signerOf(core);
    this.#shape = [spec, key.length, signature.length];
    this.#itemBytes = DIGEST_BYTES + key.length + signature.length;
    this.#itemMs = BYTE_MS * signature.length;
    const jobMs = Math.min(JOB_MS, Math.max(JOB_MS / 4, (batchSize * this.#itemMs) / JOBS));
    this.#most = 4 * Math.ceil(jobMs / this.#itemMs / 4);
  }

  add(position: number, { digest, key, signature }: Digested): void {
    let last = this.#bundles.at(-1);
    if (!last || last.positions.length * this.#itemBytes === last.bytes.length) {
      // The room doubles, so that a set with few items in a large batch takes little memory.
      last = {
        bytes: new Uint8Array(Math.min(this.#most, this.count || 4) * this.#itemBytes),
        positions: [],
      };
      this.#bundles.push(last);
    }
    const at = last.positions.length * this.#itemBytes;
    last.bytes.set(digest, at);
    last.bytes.set(key, at + DIGEST_BYTES);
    last.bytes.set(signature, at + DIGEST_BYTES + key.length);
    last.positions.push(position);
    this.count++;
  }

  task(take: (positions: number[], valid: Uint8Array) => void): Task<"check_batch"> {
    // The small ones go last, so that workers end together.
    const bundles = this.#bundles.toReversed();
    return {
      jobs: bundles.length,
      ms: this.count * this.#itemMs,
      job: (number) => {
        const { bytes, positions } = bundles[number];
        return {
          call: "check_batch",
          args: [...this.#shape, bytes.subarray(0, positions.length * this.#itemBytes)],
        };
      },
      take: (number, valid) => take(bundles[number].positions, valid),
    };
  }
}
