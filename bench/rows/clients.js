/** What a small client sees: the time from import to first answer, and every operation in Chromium. */
import { ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { newPage, served } from "../chromium.js";
import { enterAll, fixture, OPERATIONS } from "../operations.js";
import { merklesig } from "../peers/javascript.js";
import { bundle } from "../project.js";
import { speed } from "../targets.js";
import { node } from "./processes.js";
import { LMS, label, SLH_DSA, THIN, XMSS } from "./sets.js";

/** @import { Row, Sample } from "../measure.js" */
/** @import { Peer } from "../peers/peer.js" */
/** @typedef {{ url: string, algorithm: string, values: string[] }} Question The values are in base64. */

/** Runs in a new process or page, so it uses nothing from here. @param {Question} question */
async function firstAnswer({ url, algorithm, values }) {
  const [bytes, message, signature] = values.map((text) =>
    Uint8Array.from(atob(text), (c) => c.charCodeAt(0)),
  );
  // An application has loaded a module of its own by now, so the loader's start is nobody's cost.
  await import(url.replace(/[^/]+$/, "empty.js"));
  const start = performance.now();
  const valid = await (await import(url)).verify({ algorithm, bytes }, message, signature);
  return { ms: performance.now() - start, valid };
}

/** A new context starts processes, which would share the cores with its page and slow every contender alike. */
const SETTLE_MS = 300;

/** @type {Record<string, (question: Question) => Promise<Sample & { valid: boolean }>>} */
const ASK = {
  async node(question) {
    const script = `console.log(JSON.stringify(await (${firstAnswer})(${JSON.stringify(question)})))`;
    return JSON.parse(node("--input-type=module", "--eval", script).stdout);
  },
  async chromium(question) {
    const page = await newPage();
    await sleep(SETTLE_MS);
    const answer = await page.evaluate(firstAnswer, { ...question, url: served(question.url) });
    await page.close();
    return answer;
  },
};

const NOBLE = `import { slh_dsa_sha2_128s as set } from "@noble/post-quantum/slh-dsa.js";
  export const verify = (key, message, signature) => set.verify(signature, message, key.bytes);`;

/** What the import itself costs: in Chromium, a request. */
const NOTHING = "export const verify = () => true;";

/** noble has only SLH-DSA, so that is its task in every row. @type {(runtime: string, algorithm: string, entry: string) => Row} */
const firstAnswerRow = (runtime, algorithm, entry) => ({
  name: `${label(algorithm)} first answer, ${entry}, ${runtime}`,
  wide: !entry.endsWith("sha256"),
  rounds: 21,
  targets: entry.endsWith("sha256") ? [speed(2, "noble")] : [],
  setup: () =>
    enterAll(
      {
        merklesig: [algorithm, `export { verify } from "${entry}";`],
        noble: [SLH_DSA, NOBLE],
        "a module that does nothing": [SLH_DSA, NOTHING],
      },
      async ([set, source]) => {
        const url = await bundle(source, runtime === "node" ? "node" : "browser");
        const { publicKey, signed } = await fixture(set, { most: 1 });
        const values = [publicKey.bytes, signed[0].message, signed[0].signature];
        const question = {
          url,
          algorithm: set,
          values: values.map((bytes) => Buffer.from(bytes).toString("base64")),
        };
        return async () => {
          const answer = await ASK[runtime](question);
          ok(answer.valid, "A contender refused a valid signature");
          return answer;
        };
      },
    ),
});

const firstAnswerRows = Object.keys(ASK).flatMap((runtime) => [
  ...Object.entries(THIN).map(([algorithm, thin]) =>
    firstAnswerRow(runtime, algorithm, `merklesig/verify/${thin}`),
  ),
  ...["merklesig", "merklesig/verify", "merklesig/verify/portable"].map((entry) =>
    firstAnswerRow(runtime, SLH_DSA, entry),
  ),
]);

/** @type {ReturnType<typeof newPage> | undefined} */
let sharedPage;

/** A peer that lives in a page. @type {(expression: string) => Promise<Peer>} */
async function inPage(expression) {
  const source = `import { merklesig, noble } from "./peers/javascript.js"; export default ${expression};`;
  const url = served(await bundle(source, "browser"));
  sharedPage ??= newPage();
  const page = await sharedPage;
  /** @type {(method: string) => (...args: unknown[]) => Promise<any>} */
  const remote =
    (method) =>
    (...args) =>
      page.evaluate(async (call) => (await import(call.url)).default[call.method](...call.args), {
        url,
        method,
        args,
      });
  return { keygen: remote("keygen"), sign: remote("sign"), verify: remote("verify") };
}

/** @type {Row[]} */
const chromiumRows = [XMSS, LMS, SLH_DSA, "SLH-DSA-SHA2-256f", "SLH-DSA-SHAKE-128f"].flatMap((algorithm) =>
  [...Object.keys(OPERATIONS), "verify 1MB"].map((task) => ({
    name: `${label(algorithm)} ${task} chromium`,
    wide: true,
    async setup({ peers }) {
      const [operation, large] = task.split(" ");
      const thin = operation === "verify" && Reflect.get(THIN, algorithm);
      const field = {
        merklesig: await inPage("merklesig()"),
        ...(thin && { thin: await inPage(`merklesig({ entry: () => import("merklesig/verify/${thin}") })`) }),
        ...(peers && algorithm.startsWith("SLH") && { noble: await inPage("noble()") }),
        "ours in Node": merklesig(),
      };
      return OPERATIONS[operation](field, algorithm, large ? 1e6 : undefined);
    },
  })),
);

export default [...firstAnswerRows, ...chromiumRows];
