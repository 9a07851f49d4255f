/** Each set's key generation, signing and verification on one thread, beside every peer that has it. */
import { floor, signingRatio } from "../floor.js";
import { divided } from "../measure.js";
import { fixture, OPERATIONS, signing, verifying } from "../operations.js";
import { merklesig } from "../peers/javascript.js";
import { peersFor } from "../peers/roster.js";
import { near, speed } from "../targets.js";

/** @import { Row } from "../measure.js" */

export const XMSS = "XMSS-SHA2_10_256";
/** One-level HSS, which is the form of LMS that every peer has. */
export const LMS = "HSS-SHA256_M32_H10_W4";
export const SLH_DSA = "SLH-DSA-SHA2-128s";
export const label = (/** @type {string} */ algorithm) => algorithm.replace(/^HSS-(?!.*\/)/, "LMS-");

/** The thin verifier of each headline set. */
export const THIN = { [XMSS]: "xmss-sha256", [LMS]: "lms-sha256", [SLH_DSA]: "slh-dsa-sha256" };

const SIZES = ["128s", "128f", "192s", "192f", "256s", "256f"];
const TARGETED = [
  XMSS,
  LMS,
  ...["SHA2", "SHAKE"].flatMap((hash) => SIZES.map((size) => `SLH-DSA-${hash}-${size}`)),
];
const OTHERS = [
  "XMSS-SHA2_10_192",
  "XMSS-SHA2_10_512",
  "XMSS-SHAKE_10_256",
  "XMSS-SHAKE256_10_256",
  "XMSSMT-SHA2_20/4_256",
  "HSS-SHA256_M24_H5_W1",
  "HSS-SHA256_M32_H10_W1",
  "HSS-SHA256_M32_H10_W8",
  "HSS-SHA256_M24_H10_W4",
  "HSS-SHAKE_M32_H10_W4",
  "HSS-SHA256_M32_H5_W4/H5_W4",
  "SPHINCS+-SHA2-128f-robust",
  "SPHINCS+-SHA2-192f-robust",
  "SPHINCS+-SHAKE-128f-robust",
  "SPHINCS+-Haraka-128f-simple",
  "SPHINCS+-Haraka-256f-robust",
  "SPHINCS+C-SHA2-128s-simple",
  "SPHINCS+C-SHAKE-128f-simple",
];

/** How many times each peer's speed we aim for: one figure, or one for each operation. @type {[RegExp, Record<string, number | Record<string, number>>][]} */
const GOALS = [
  [/^XMSS/, { "liboqs (Emscripten)": { keygen: 4.5, sign: 12, verify: 4 }, "Bouncy Castle": 3 }],
  [
    /^HSS/,
    {
      "liboqs (Emscripten)": { keygen: 3.5, verify: 3 },
      "wolfSSL (Emscripten)": { keygen: 3.5, verify: 3 },
      "Bouncy Castle": 2,
    },
  ],
  [/SHA2-128/, { "node:crypto": 2, "@oqs/liboqs-js": 3, noble: 4.5 }],
  [/SHA2/, { "node:crypto": 1.5, "@oqs/liboqs-js": 2.5 }],
  [/SHAKE/, { "node:crypto": 1.3, "@oqs/liboqs-js": 1.6, noble: 5 }],
];

/** @type {(algorithm: string, operation: string) => import("../targets.js").Target[]} */
function targetsFor(algorithm, operation) {
  const goals = (TARGETED.includes(algorithm) && GOALS.find(([sets]) => sets.test(algorithm))?.[1]) || {};
  const targets = Object.entries(goals).flatMap(([peer, goal]) => {
    const factor = typeof goal === "number" ? goal : goal[operation];
    return factor ? [speed(factor, peer)] : [];
  });
  return operation === "keygen" ? [...targets, speed(0.9, "floor")] : targets;
}

const ours = merklesig();

/** @type {(algorithm: string, operation: string, size?: number) => Row["setup"]} */
const race =
  (algorithm, operation, size) =>
  async ({ peers, wide }) => {
    const field = { merklesig: ours, ...(peers && (await peersFor(algorithm, wide))) };
    return {
      ...(await OPERATIONS[operation](field, algorithm, size)),
      ...(!size && floor(algorithm, operation)),
    };
  };

/** @type {Row[]} */
const setRows = [...TARGETED, ...OTHERS].flatMap((algorithm) =>
  Object.keys(OPERATIONS).map((operation) => ({
    name: `${label(algorithm)} ${operation}`,
    wide: OTHERS.includes(algorithm),
    targets: targetsFor(algorithm, operation),
    setup: race(algorithm, operation),
  })),
);

/** @type {Row[]} */
const megabyteRows = [XMSS, LMS, "SLH-DSA-SHA2-128f", "SLH-DSA-SHAKE-128f"].flatMap((algorithm) =>
  ["sign", "verify"].map((operation) => ({
    name: `${label(algorithm)} ${operation} 1MB`,
    wide: true,
    setup: race(algorithm, operation, 1e6),
  })),
);

const entry = (/** @type {string} */ name) => merklesig({ entry: () => import(`merklesig/${name}`) });

/** @type {Row[]} */
const verifierRows = Object.entries(THIN).flatMap(([algorithm, thin]) =>
  [32, 1e6].map((size) => ({
    name: `${label(algorithm)} verify thin${size > 32 ? " 1MB" : ""}`,
    wide: true,
    setup: () =>
      OPERATIONS.verify(
        {
          merklesig: entry(`verify/${thin}`),
          "main entry": ours,
          "merklesig/verify": entry("verify"),
          "merklesig/verify/portable": entry("verify/portable"),
        },
        algorithm,
        size,
      ),
  })),
);

/** @type {Row[]} */
const rapidRows = [XMSS, LMS].map((algorithm) => ({
  name: `${label(algorithm)}+rapid verify, effort 16`,
  wide: true,
  setup: async () => ({
    merklesig: await verifying(ours, await fixture(`${algorithm}+rapid`, { effort: 16 })),
    "no search": await verifying(ours, await fixture(algorithm)),
  }),
}));

const SCALED = "SPHINCS+ scaled by hash count";

/** @type {Row[]} */
const compressedRows = ["SHA2", "SHAKE"].flatMap((hash) =>
  SIZES.map((size) => {
    const [compressed, plain] = ["+C", "+"].map((family) => `SPHINCS${family}-${hash}-${size}-simple`);
    const headline = hash === "SHA2" && size === "128s";
    return {
      name: `${compressed} sign, beside SPHINCS+`,
      wide: !size.startsWith("128"),
      // A signature's counter searches vary in length.
      rounds: 11,
      targets: [near(0.1, SCALED), speed(3, "@oqs/liboqs-js SLH-DSA")],
      async setup({ peers }) {
        const rival = peers && headline && (await peersFor(SLH_DSA, false))["@oqs/liboqs-js"];
        return {
          merklesig: await signing(ours, compressed),
          [SCALED]: divided(await signing(merklesig(), plain), await signingRatio(plain, compressed)),
          ...(rival && { "@oqs/liboqs-js SLH-DSA": await signing(rival, SLH_DSA) }),
        };
      },
    };
  }),
);

export default [...setRows, ...compressedRows, ...megabyteRows, ...verifierRows, ...rapidRows];
