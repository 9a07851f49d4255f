// SLH-DSA, SPHINCS+ and SPHINCS+C keys. wasm/core/src/sphincs/sign.rs has the steps that this file strings together.

import type { Algorithm } from "../algorithms/algorithm.ts";
import { concat, NO_BYTES } from "../bytes.ts";
import { checkFlag, checkOptions, isBytes } from "../check.ts";
import { MerklesigError } from "../errors.ts";
import { absorb, digest, resume, unchanged } from "../message/digest.ts";
import { collect, type Source, snapshot, toSource } from "../message/source.ts";
import { checkWork, runTask, WORK_OPTIONS } from "../pool/run.ts";
import { counterBytes, search } from "../search/search.ts";
import type { AlgorithmInfo, Message, SigningKey, SignOptions, Work } from "../types.ts";
import { FRAMING_OPTIONS, type Framing, frame } from "../verify/framing.ts";
import { around, NO_FRAMING, preHashed } from "../verify/verify.ts";
import { secretly } from "../wasm/glue.ts";
import { readPlan } from "../wasm/window.ts";
import { type Hazards, makeKey, selfCheckFailed } from "./key.ts";
import { shares } from "./shares.ts";

/** Signing reads its message twice, so a stream that can be read only once is held in memory. */
const MAX_STREAM = 64 << 20;

type Fors = NonNullable<AlgorithmInfo["fors"]>;

interface Stateless {
  algorithm: Algorithm;
  seed: Uint8Array;
  key: Uint8Array;
}

async function rereadable({ named }: Algorithm, source: Source, signal?: AbortSignal): Promise<Source> {
  const whole =
    isBytes(source) || source.size !== undefined ? source : await collect(source, MAX_STREAM, signal);
  if (whole) return whole;
  throw new MerklesigError(
    "LIMIT_EXCEEDED",
    `Signing reads the message twice, so a stream can be at most ${MAX_STREAM >> 20} MiB. Pass a Blob or ` +
      `fileMessage(path)${named.framed ? ', or sign in one pass with preHash: "SHA2-512"' : ""}.`,
  );
}

/** The second pass. Returns the signature's start and the hash that selects the FORS key. */
async function select(
  { algorithm, key }: Stateless,
  header: Uint8Array,
  source: Source,
  r: Uint8Array,
  work: Work,
): Promise<{ head: Uint8Array; hash: Uint8Array }> {
  const { signer, spec, info } = algorithm;
  const plan = around(readPlan(signer.stateless_plan(spec, key, r)), header, NO_BYTES);
  const { zeroBits } = info.fors as Fors;
  if (info.family !== "SPHINCS+C")
    return { head: r, hash: await digest(signer.core, plan, source, work.signal) };
  const state = await absorb(signer.core, plan, source, work.signal);
  const range = { job: signer.fors_job(spec, state), start: 1, end: 2 ** 32, expected: 2 ** zeroBits };
  const suffix = counterBytes(await search(algorithm, range, work), 4);
  return { head: concat([r, suffix]), hash: resume(signer.core, { ...plan, suffix }, state) };
}

/** The two passes: `R`, then the digest. Without a `fixed` opt_rand, the signature is hedged. */
async function digestMessage(
  stateless: Stateless,
  header: Uint8Array,
  source: Source,
  fixed: Uint8Array | undefined,
  work: Work,
): ReturnType<typeof select> {
  const { algorithm, seed } = stateless;
  const { signer, spec, info } = algorithm;
  const optRand = fixed ?? crypto.getRandomValues(new Uint8Array(info.n));
  const secret = secretly(signer, () => signer.stateless_plan_randomizer(spec, seed, optRand));
  const first = around(readPlan(secret), header, NO_BYTES);
  try {
    const inner = await secretly(signer, () => digest(signer.core, first, source, work.signal));
    const r = secretly(signer, () => signer.stateless_randomizer(spec, seed, inner));
    // Whoever knew `R` and could swap the message between the passes would choose which FORS secrets to see.
    // A file's timestamps are too coarse to rule that out, so where `R` can be known the bytes are compared.
    const again = fixed && !isBytes(source) ? unchanged(signer.core, first, source, inner) : source;
    return await select(stateless, header, again, r, work);
  } finally {
    secret.fill(0);
    first.prefix.fill(0);
    // A stream's chunks were hashed outside `secretly`.
    if (!isBytes(source)) signer.wipe_stack();
  }
}

export function checkStrength({ preHash }: Framing, { name, n }: AlgorithmInfo): void {
  if (preHash && preHash.length < 2 * n) {
    throw new MerklesigError(
      "INVALID_OPTION",
      `A pre-hash of ${8 * preHash.length} bits is weaker than ${name}: use ${16 * n} bits or more, such as SHA2-512`,
    );
  }
}

async function sign(
  stateless: Stateless,
  message: Message,
  given: SignOptions,
  hazards: Hazards,
): Promise<Uint8Array> {
  const { algorithm, seed, key } = stateless;
  const { signer, spec, info, named } = algorithm;
  const framed = named.framed && !hazards.internal;
  checkOptions(given, [...(framed ? FRAMING_OPTIONS : []), "deterministic", ...WORK_OPTIONS]);
  const options = { ...given };
  checkWork(options);
  const framing = framed ? frame(named, options) : NO_FRAMING;
  if (!hazards.weakPreHash) checkStrength(framing, info);
  const deterministic = checkFlag(options.deterministic, "deterministic");
  const optRand = hazards.randomness ?? (deterministic ? key.subarray(0, info.n) : undefined);
  // A pre-hash reads bytes at once, so they need no copy.
  const own = framing.preHash ? toSource(message) : snapshot(message);
  const source = await preHashed(signer.core, framing, own, options.signal);
  const whole = await rereadable(algorithm, source, options.signal);
  const { head, hash } = await digestMessage(stateless, framing.header, whole, optRand, options);

  const jobs = shares(info);
  const parts: Uint8Array[] = [];
  let done = 0;
  await runTask<"stateless_parts">(
    signer,
    {
      jobs: jobs.length,
      ms: jobs.reduce((ms, job) => ms + job.ms, 0),
      job: (number) => ({
        call: "stateless_parts",
        args: [spec, seed, key, head, hash, jobs[number].first, jobs[number].end],
      }),
      take(number, bytes) {
        if (!bytes) throw selfCheckFailed();
        parts[jobs[number].first] = bytes;
        options.onProgress?.(++done, jobs.length);
      },
    },
    options,
  );
  const ordered = concat(parts.filter(Boolean));
  const signature = secretly(signer, () => signer.stateless_assemble(spec, seed, key, head, hash, ordered));
  if (!signature) throw selfCheckFailed();
  return signature;
}

export function statelessKey(algorithm: Algorithm, seed: Uint8Array, key: Uint8Array): SigningKey {
  return makeKey(
    key,
    {
      algorithm,
      seed,
      sign: (message, options, hazards) => sign({ algorithm, seed, key }, message, options, hazards),
    },
    {
      remaining: async () => undefined,
      async split() {
        throw new MerklesigError(
          "INVALID_ARGUMENT",
          "A stateless key has no indices to split. Copy it instead.",
        );
      },
    },
  );
}
