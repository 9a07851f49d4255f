/** Whole processes, from start to exit: the command line and release scripts, on key files and real files. */
import { ok } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash, randomBytes, randomUUID } from "node:crypto";
import { appendFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { algorithmInfo, generateKey, memoryStore, openKey, verify } from "merklesig";
import { fileStore } from "merklesig/node";
import { divided, timed, warm } from "../measure.js";
import { randomMessages } from "../operations.js";
import { inProject } from "../project.js";
import { memory, speed, within } from "../targets.js";
import { LMS, label, SLH_DSA, XMSS } from "./sets.js";

/** @import { Contender, Row, Sample } from "../measure.js" */

const CLI = inProject("dist/node/cli.js");
const PEAK = ["--import", inProject("bench/child/peak.js")];

/** Runs Node, which must succeed. With `PEAK` first, the sample has the memory. @param {string[]} args */
export function node(...args) {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, args, {
    stdio: Array(4).fill("pipe"),
    encoding: "utf8",
  });
  const ms = performance.now() - start;
  ok(status === 0, `node ${args.join(" ")}: ${output[2]}`);
  return { ms, peakMB: (Number.parseInt(output[3] || "0", 10) * 1024) / 1e6, stdout: output[1] ?? "" };
}

/** Makes NAME.key and NAME.pub, and NAME.json for the script. @type {(algorithm: string) => Promise<Sample & { name: string }>} */
async function keygen(algorithm) {
  const name = randomUUID();
  const sample = node(...PEAK, CLI, "keygen", "--algorithm", algorithm, "--no-passphrase", "--out", name);
  const { publicKey } = await openKey(fileStore(`${name}.key`));
  writeFileSync(`${name}.json`, JSON.stringify({ ...publicKey, bytes: [...publicKey.bytes] }));
  return { ...sample, name };
}

/** @type {Record<string, (operation: string, key: string, file: string) => string[]>} */
const INTERFACES = {
  cli: (operation, key, file) => [
    CLI,
    operation,
    "--key",
    `${key}.${operation === "sign" ? "key" : "pub"}`,
    file,
  ],
  api: (operation, key, file) => [inProject("bench/child/api.js"), operation, key, file],
};

const MiB = 2 ** 20;
/** @type {Record<string, number>} */
const SIZES = { "32B": 32, "10kB": 1e4, "1MB": 1e6, "1GiB": 1024 * MiB };

/** A file of random bytes, named after its size. @param {string} file */
function randomFile(file) {
  if (!existsSync(file))
    for (let left = SIZES[file]; left > 0; left -= 16 * MiB)
      appendFileSync(file, randomBytes(Math.min(left, 16 * MiB)));
  return file;
}

/** @type {(via: string, operation: string, key: string, file: string, flags?: string[]) => Contender} */
function command(via, operation, key, file, flags = []) {
  const run = (/** @type {string} */ step) => {
    if (step === "sign") rmSync(`${file}.sig`, { force: true });
    return node(...flags, ...INTERFACES[via](step, key, randomFile(file)));
  };
  // One untimed signature is the verifier's input, and its verification is the signer's check.
  run("sign");
  if (operation === "sign") run("verify");
  return async () => run(operation);
}

const EMPTY = "an empty Node script";
const emptyScript = { [EMPTY]: async () => node("empty.js") };

/** `node:crypto` hashing a gibibyte that is already in memory. @type {(hash: string, passes: number) => Contender} */
function platformHash(hash, passes) {
  const chunk = randomBytes(MiB);
  const quarter = async () => {
    const state = createHash(hash);
    return timed(() => Array.from({ length: 256 }, () => state.update(chunk)));
  };
  return divided(quarter, 1 / (4 * passes));
}

/** @type {(algorithm: string, via: string, operation: string, size: string) => Row} */
function fileRow(algorithm, via, operation, size) {
  const large = size === "1GiB";
  const startUp = SIZES[size] < 1e6 && via === "cli" && operation === "verify";
  const { stateful, n } = algorithmInfo(algorithm);
  const passes = !stateful && operation === "sign" ? 2 : 1;
  return {
    name: `${label(algorithm)} ${operation} ${via} ${size} file`,
    wide: large ? ![XMSS, SLH_DSA].includes(algorithm) : !startUp || (n > 16 && !stateful),
    rate: large ? [passes * SIZES[size], "B"] : undefined,
    targets: large ? [speed(0.8, "node:crypto's hash"), memory(150)] : startUp ? [within(40, EMPTY)] : [],
    setup: async () => ({
      merklesig: command(via, operation, (await keygen(algorithm)).name, size, large ? PEAK : []),
      ...(large
        ? { "node:crypto's hash": platformHash(stateful || n === 16 ? "sha256" : "sha512", passes) }
        : emptyScript),
    }),
  };
}

const fileRows = Object.keys(SIZES).flatMap((size) =>
  [XMSS, LMS, SLH_DSA, "SLH-DSA-SHA2-256f"].flatMap((algorithm) =>
    Object.keys(INTERFACES).flatMap((via) =>
      ["sign", "verify"].map((operation) => fileRow(algorithm, via, operation, size)),
    ),
  ),
);

/** @type {Row[]} */
const keygenRows = [XMSS, LMS, SLH_DSA].map((algorithm) => ({
  name: `${label(algorithm)} keygen cli`,
  wide: true,
  setup: async () => ({ merklesig: () => keygen(algorithm), ...emptyScript }),
}));

/**
 * Signs `count` messages with a new key, `atOnce` at a time, and gives the time for each.
 * @type {(newStore: () => ReturnType<typeof memoryStore>, count: number, atOnce: number) => Contender}
 */
const signingIn = (newStore, count, atOnce) =>
  divided(
    warm(async () => {
      const key = await generateKey(XMSS, { store: newStore() });
      const messages = randomMessages(count);
      /** @type {Uint8Array[]} */
      const signatures = [];
      const { ms } = await timed(async () => {
        for (let i = 0; i < count; i += atOnce)
          signatures.push(
            ...(await Promise.all(messages.slice(i, i + atOnce).map((message) => key.sign(message)))),
          );
      });
      for (const [i, message] of messages.entries()) ok(await verify(key.publicKey, message, signatures[i]));
      return ms;
    }, 1),
    count,
  );

/** @type {(count: number, atOnce: number) => Row["setup"]} */
const stores = (count, atOnce) => async () => ({
  merklesig: signingIn(() => fileStore(`${randomUUID()}.key`), count, atOnce),
  memoryStore: signingIn(memoryStore, count, atOnce),
});

/** @type {Row[]} */
const stateRows = [
  { name: `${XMSS} sign fileStore, one at a time`, setup: stores(200, 1) },
  {
    name: `${XMSS} sign fileStore, 1,000 at once, each`,
    targets: [speed(0.5, "memoryStore")],
    setup: stores(1000, 1000),
  },
  {
    name: "XMSS-SHA2_16_256 sign api, fresh process",
    targets: [speed(100, "its key generation")],
    async setup() {
      const made = await keygen("XMSS-SHA2_16_256");
      return { merklesig: command("api", "sign", made.name, "32B"), "its key generation": async () => made };
    },
  },
  {
    // W2 has the cheapest leaves, and a tree's memory does not depend on W.
    name: "LMS-SHA256_M32_H20_W2 keygen and sign cli",
    targets: [memory(200)],
    async setup() {
      const made = await keygen("LMS-SHA256_M32_H20_W2");
      const sign = command("cli", "sign", made.name, "32B", PEAK);
      return {
        async merklesig() {
          const { ms, peakMB = 0 } = await sign();
          return { ms: made.ms + ms, peakMB: Math.max(made.peakMB ?? 0, peakMB) };
        },
      };
    },
  },
];

export default [...fileRows, ...keygenRows, ...stateRows];
