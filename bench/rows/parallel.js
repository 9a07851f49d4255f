/** The counter search, workers against fewer workers, batches, and jobs of ten times the usual size. */
import { ok } from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";
import { createPool, MerklesigError, verify, verifyBatch } from "merklesig";
import { floor } from "../floor.js";
import { divided, timed, warm } from "../measure.js";
import { cycle, fixture, generating, verifying } from "../operations.js";
import { merklesig, throwawayKey } from "../peers/javascript.js";
import { inProject } from "../project.js";
import { speed } from "../targets.js";
import { node } from "./processes.js";
import { LMS, label, SLH_DSA, XMSS } from "./sets.js";

/** @import { Contender, Row } from "../measure.js" */
/** @import { Pool, SigningKey, SignOptions } from "merklesig" */

/** @type {(key: SigningKey, size: number, options: SignOptions) => Contender} */
const signOnce = (key, size, options) =>
  warm(async () => {
    const message = randomBytes(size);
    const { ms, result } = await timed(() => key.sign(message, options));
    ok(await verify(key.publicKey, message, result), "The signature is invalid");
    return ms;
  }, 1);

const EFFORT = 20;
const ALONE = { effort: EFFORT, workers: 0 };
const rapidKey = (/** @type {string} */ algorithm) => throwawayKey(`${algorithm}+rapid`);

// Both lengths leave the counter and the padding in one block: XMSS's prefix is two whole blocks, and LMS's 54 bytes.
const SHORT = 32;
const LONG = 100_000;

/** @type {Row[]} */
const searchRows = [XMSS, LMS, "XMSS-SHA2_10_512", "XMSS-SHAKE256_10_256"].map((algorithm, i) => ({
  name: `${label(algorithm)}+rapid search, effort ${EFFORT}`,
  wide: i > 1,
  rate: [2 ** EFFORT, "tries"],
  targets: [speed(0.9, "floor")],
  setup: async () => ({
    merklesig: signOnce(await rapidKey(algorithm), SHORT, ALONE),
    ...floor(`${algorithm}+rapid`, "sign", EFFORT),
  }),
}));

/** @type {Row[]} */
const otherSearchRows = [
  {
    name: `${XMSS}+rapid search, 100,000 bytes`,
    rate: [2 ** EFFORT, "tries"],
    targets: [speed(0.95, "32 bytes")],
    async setup() {
      const key = await rapidKey(XMSS);
      return { merklesig: signOnce(key, LONG, ALONE), "32 bytes": signOnce(key, SHORT, ALONE) };
    },
  },
  ...[XMSS, LMS].map(
    /** @returns {Row} */ (algorithm) => ({
      name: `${label(algorithm)} randomizer search, effort ${EFFORT}`,
      wide: true,
      rate: [2 ** EFFORT, "tries"],
      targets: [speed(0.9, "floor")],
      setup: async () => ({
        merklesig: signOnce(await throwawayKey(algorithm), SHORT, ALONE),
        "+rapid": signOnce(await rapidKey(algorithm), SHORT, ALONE),
        ...floor(algorithm, "sign", EFFORT),
      }),
    }),
  ),
];

const GPU_EFFORT = 36;

/** @type {Row[]} */
const gpuRows = [XMSS, LMS].map((algorithm) => ({
  name: `${label(algorithm)}+rapid search gpu, effort ${GPU_EFFORT}`,
  wide: true,
  rate: [2 ** GPU_EFFORT, "tries"],
  async setup() {
    const key = await rapidKey(algorithm);
    // The signal keeps a software adapter, on which the row would take hours, from running it.
    const trial = { effort: 30, gpu: true, signal: AbortSignal.timeout(5000) };
    const refusal = await key.sign("", trial).then(
      () => undefined,
      (error) =>
        error instanceof MerklesigError && !trial.signal.aborted ? error.message : "the GPU is too slow",
    );
    return refusal ?? { merklesig: signOnce(key, SHORT, { effort: GPU_EFFORT, gpu: true }) };
  },
}));

/** By their sizes. @type {Map<number, Pool>} */
const pools = new Map();
export const closePools = () => Promise.all([...pools.values()].map((pool) => pool.close()));

const workersLabel = (/** @type {number} */ count) => `${count} worker${count > 1 ? "s" : ""}`;

/** @typedef {() => Promise<(pool: Pool) => Contender>} Prepare */

/** The same work on a warm pool of each size. Ours is the last. @type {(sizes: number[], prepare: Prepare) => Row["setup"]} */
const onPools = (sizes, prepare) => async () => {
  const enter = await prepare();
  /** @type {Record<string, Contender>} */
  const contenders = {};
  for (const workers of sizes) {
    const pool = pools.get(workers) ?? (await createPool({ workers }));
    pools.set(workers, pool);
    contenders[workers === sizes.at(-1) ? "merklesig" : workersLabel(workers)] = enter(pool);
  }
  return contenders;
};

/** @type {(name: string, goal: number | undefined, prepare: Prepare) => Row} */
const twoWorkers = (name, goal, prepare) => ({
  name: `${name}, 2 workers`,
  wide: !goal,
  targets: goal ? [speed(goal, "1 worker")] : [],
  setup: onPools([1, 2], prepare),
});

/** The time for each signature. @type {(inputs: import("../operations.js").Fixture, count: number, work: object) => Contender} */
function batch({ publicKey, signed }, count, work) {
  const items = cycle(signed, count).map((item) => ({ publicKey, ...item }));
  const whole = warm(async () => {
    const { ms, result } = await timed(() => verifyBatch(items, work));
    ok(result.length === count && result.every(Boolean), "The batch refused a valid signature");
    return ms;
  }, 1);
  return divided(whole, count);
}

/** @type {(algorithm: string) => Prepare} */
const keygenOn = (algorithm) => async () => (pool) => generating(merklesig({ work: { pool } }), algorithm);

/** @type {(algorithm: string, options?: SignOptions) => Prepare} */
const signOn = (algorithm, options) => async () => {
  const key = await throwawayKey(algorithm);
  return (pool) => signOnce(key, SHORT, { ...options, pool });
};

/** @type {(algorithm: string, count: number) => Prepare} */
const batchOn = (algorithm, count) => async () => {
  const inputs = await fixture(algorithm);
  return (pool) => batch(inputs, count, { pool });
};

const workerRows = [
  ...[XMSS, LMS].map((algorithm) => twoWorkers(`${label(algorithm)} keygen`, 1.85, keygenOn(algorithm))),
  twoWorkers(`${XMSS}+rapid search, effort 22`, 1.85, signOn(`${XMSS}+rapid`, { effort: 22 })),
  ...[SLH_DSA, "SLH-DSA-SHA2-128f", "SLH-DSA-SHAKE-128s", "SPHINCS+C-SHA2-128s-simple"].map((algorithm) =>
    twoWorkers(`${algorithm} sign`, algorithm === SLH_DSA ? 1.7 : undefined, signOn(algorithm)),
  ),
  twoWorkers(`${XMSS} batch of 1,000, each`, undefined, batchOn(XMSS, 1000)),
];

const CORES = availableParallelism();
/** 1, 2, 4 and so on, and then every core. */
const DOUBLINGS = [...Array.from({ length: Math.ceil(Math.log2(CORES)) }, (_, i) => 2 ** i), CORES];

/** @type {Row[]} */
const everyCoreRows = Object.entries({
  [`${XMSS} keygen`]: keygenOn(XMSS),
  "XMSS-SHA2_16_256 keygen": keygenOn("XMSS-SHA2_16_256"),
  [`${XMSS}+rapid search, effort 24`]: signOn(`${XMSS}+rapid`, { effort: 24 }),
  [`${SLH_DSA} sign`]: signOn(SLH_DSA),
  "SLH-DSA-SHA2-256s sign": signOn("SLH-DSA-SHA2-256s"),
  [`${XMSS} batch of 4,000, each`]: batchOn(XMSS, 4000),
  [`${label(LMS)} batch of 4,000, each`]: batchOn(LMS, 4000),
}).map(([name, prepare]) => ({
  name: `${name}, every core`,
  wide: true,
  setup: onPools(DOUBLINGS, prepare),
}));

/** @type {(algorithm: string, operation: string, work: { workers?: number }) => Contender} */
const firstCall = (algorithm, operation, work) => async () => ({
  ms: Number(node(inProject("bench/child/first.js"), algorithm, operation, JSON.stringify(work)).stdout),
});

/** The library's own choice of workers, in a process that has none yet, beside each fixed number. @type {Row[]} */
const coldRows = [
  [XMSS, "keygen"],
  [LMS, "keygen"],
  [SLH_DSA, "sign"],
  ["SLH-DSA-SHA2-256s", "sign"],
].map(([algorithm, operation]) => ({
  name: `${label(algorithm)} ${operation}, cold workers`,
  wide: true,
  setup: async () => ({
    merklesig: firstCall(algorithm, operation, {}),
    ...Object.fromEntries(
      [0, ...DOUBLINGS.slice(1)].map((workers) => [
        `${workers} workers`,
        firstCall(algorithm, operation, { workers }),
      ]),
    ),
  }),
}));

/** @type {Row[]} */
const batchRows = [XMSS, LMS, SLH_DSA, "SLH-DSA-SHAKE-128s"].map((algorithm, i) => ({
  name: `${label(algorithm)} batch of 1,000, each`,
  wide: i > 2,
  targets: [speed(1, "verify")],
  async setup() {
    const inputs = await fixture(algorithm);
    return {
      merklesig: batch(inputs, 1000, { workers: 0 }),
      verify: await verifying(merklesig(), inputs),
      ...floor(algorithm, "verify"),
    };
  },
}));

/** @type {Row[]} */
const scalingRows = [
  {
    name: `${label(LMS)} batch of 10,000, each`,
    targets: [speed(0.9, "batch of 1,000")],
    async setup() {
      const inputs = await fixture(LMS);
      return {
        merklesig: batch(inputs, 10_000, { workers: 0 }),
        "batch of 1,000": batch(inputs, 1000, { workers: 0 }),
      };
    },
  },
  {
    name: "LMS-SHA256_M32_H15_W2 keygen, per 1,024 leaves",
    targets: [speed(0.9, "H10")],
    setup: async () => ({
      merklesig: divided(generating(merklesig(), "LMS-SHA256_M32_H15_W2"), 32),
      H10: generating(merklesig(), "LMS-SHA256_M32_H10_W2"),
    }),
  },
  {
    name: `${label(LMS)} verify 10MB, per MB`,
    targets: [speed(0.9, "1 MB")],
    setup: async () => ({
      merklesig: divided(await verifying(merklesig(), await fixture(LMS, { size: 1e7, most: 2 })), 10),
      "1 MB": await verifying(merklesig(), await fixture(LMS, { size: 1e6, most: 20 })),
    }),
  },
];

export default [
  ...searchRows,
  ...otherSearchRows,
  ...gpuRows,
  ...workerRows,
  ...everyCoreRows,
  ...coldRows,
  ...batchRows,
  ...scalingRows,
];
