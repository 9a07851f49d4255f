// Long messages in the thin verifiers, which give them to the platform's hash: in Node's files, and in the web's.

import crypto from "node:crypto";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { THIN } from "../../scripts/builds.js";
import { chromiumPath, launchChromium, serve } from "../support/browser.js";
import { flipped, HSS, LMS, noise, SLH_DSA, seededKey, XMSSMT } from "../support/keys.js";
import { needs } from "../support/needs.js";
import { thinName } from "../support/verifiers.js";

/** Enough for Node's file to load `node:crypto` at once. */
const LONG = (1 << 20) + 1;

/** Every thin verifier, and every shape of what is hashed with the message. */
const CASES = [
  [XMSSMT],
  [`${XMSSMT}+rapid`],
  ["XMSSMT-SHA2_20/4_512"],
  ["XMSSMT-SHAKE_20/4_256"],
  [HSS],
  [`${LMS}+rapid`],
  ["LMS-SHAKE_M24_H5_W2"],
  [SLH_DSA, { context: "a" }],
  [SLH_DSA, { context: "a", preHash: "SHA2-256" }],
  ["SLH-DSA-SHA2-192f"],
  ["SLH-DSA-SHA2-192f", { preHash: "SHA2-512" }],
  ["SLH-DSA-SHAKE-128f"],
  ["SLH-DSA-SHAKE-128f", { preHash: "SHAKE-256" }],
  ["SPHINCS+C-SHA2-128f-simple"],
  ["SPHINCS+-SHA2-192f-simple"],
  ["SPHINCS+C-SHAKE-128f-simple"],
  ["SPHINCS+-Haraka-128f-simple"],
].map(([name, options]) => ({ name, options, thin: thinName(name) }));

const claims = new Map();

/** The arguments of `verify`, which are the caller's to change. */
async function claim({ name, options }, length) {
  const label = JSON.stringify([name, options, length]);
  if (!claims.has(label)) {
    const [key, message] = [await seededKey(name), noise(label, length)];
    claims.set(label, [key.publicKey, message, await key.sign(message, options), options]);
  }
  return structuredClone(claims.get(label));
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("the cases reach every thin verifier", () => {
  expect(new Set(CASES.map(({ thin }) => thin))).toEqual(new Set(Object.keys(THIN)));
});

/** `short` is the most bytes, with what the family puts around the message, that always stay in WebAssembly. */
const BUILDS = {
  Node: {
    load: (thin) => import(`merklesig/verify/${thin}`),
    spy: () => vi.spyOn(crypto, "createHash"),
    lacks: /haraka/,
    short: 2048,
  },
  "the web": {
    load: (thin) => import(`../../dist/verify/${thin}.js`),
    spy: () => vi.spyOn(globalThis.crypto.subtle, "digest"),
    lacks: /haraka|shake/,
    short: 1 << 16,
  },
};

describe.each(Object.entries(BUILDS))("the file for %s", (_, { load, spy, lacks, short }) => {
  describe.each(CASES)("$name with $options", (each) => {
    test("takes a long message to the platform, and finds a change in it", async () => {
      const { verify } = await load(each.thin);
      const [brief, [key, message, signature, options]] = [await claim(each, 1000), await claim(each, LONG)];
      const platform = spy();
      expect(await verify(...brief)).toBe(true);
      expect(platform).toHaveBeenCalledTimes(0);
      expect(await verify(key, message, signature, options)).toBe(true);
      expect(platform).toHaveBeenCalledTimes(lacks.test(each.thin) ? 0 : 1);
      for (const changed of [flipped(message, 0), flipped(message, 8 * LONG - 1), message.subarray(1)])
        expect(await verify(key, changed, signature, options)).toBe(false);
      for (const changed of [flipped(signature, 8 * signature.length - 1), signature.subarray(1)])
        expect(await verify(key, message, changed, options)).toBe(false);
    });

    test("keeps calls apart, whatever their callers do with the arrays meanwhile", async () => {
      const { verify } = await load(each.thin);
      const calls = [];
      for (const length of [LONG, LONG, 1000, LONG + 1, 1000, LONG + 1])
        calls.push(await claim(each, length));
      const pending = calls.map((call, i) => {
        const [key, message, signature] = call;
        const flip = () => (signature[signature.length - 9] ^= 1);
        if (i % 2) flip();
        const verdict = verify(...call);
        // A wrong signature is mended too late, and a right one is taken away.
        if (i % 2) flip();
        else
          for (const bytes of [key.bytes, message, signature])
            structuredClone(bytes.fill(0), { transfer: [bytes.buffer] });
        return verdict;
      });
      expect(await Promise.all(pending)).toEqual([true, false, true, false, true, false]);
    });
  });

  // Before the message, this set hashes 46 bytes, and after it the 8 of its counter.
  test.each([-55, -54, -53, 0, 1].map((more) => short + more))(
    "takes a message of %i bytes",
    async (length) => {
      const [{ verify }, call] = [await load("lms-sha256"), await claim({ name: `${LMS}+rapid` }, length)];
      await verify(...(await claim({ name: `${LMS}+rapid` }, LONG)));
      const platform = spy();
      expect(await verify(...call)).toBe(true);
      expect(platform).toHaveBeenCalledTimes(length + 54 > short ? 1 : 0);
    },
  );
});

test.each([
  ["a thin verifier", () => import("../../dist/node/verify/lms-sha256.js?unused")],
  ["merklesig/verify", () => import("merklesig/verify")],
])("%s loads node:crypto only once that pays", async (_, load) => {
  const [{ verify }, call] = [await load(), await claim({ name: LMS }, 400_000)];
  const platform = BUILDS.Node.spy();
  for (const calls of [0, 0, 1, 2]) {
    expect(await verify(...call)).toBe(true);
    expect(platform).toHaveBeenCalledTimes(calls);
  }
});

describe("the web's file hashes by itself", () => {
  test.each([{}, undefined])("where crypto is %j", async (crypto) => {
    for (const each of CASES) {
      const [{ verify }, call] = [await BUILDS["the web"].load(each.thin), await claim(each, LONG)];
      vi.stubGlobal("crypto", crypto);
      expect([await verify(...call), await verify(...call.with(1, flipped(call[1], 9)))]).toEqual([
        true,
        false,
      ]);
      vi.unstubAllGlobals();
    }
  });

  test("a message too long to copy", async () => {
    const [key, message] = [await seededKey(LMS), new Uint8Array(250e6)];
    const [{ verify }, signature] = [await BUILDS["the web"].load("lms-sha256"), await key.sign(message)];
    const platform = BUILDS["the web"].spy();
    expect(await verify(key.publicKey, message, signature)).toBe(true);
    expect(platform).toHaveBeenCalledTimes(0);
  });
});

describe.skipIf(!needs("Chromium", chromiumPath))("in Chromium", () => {
  /** Each call starts before the last has ended. A function would have its `import` rewritten by Vitest. */
  const inPage = (
    calls,
  ) => `Promise.all(${JSON.stringify(calls)}.map(async ([thin, algorithm, options, ...texts]) => {
    const { verify } = await import("/dist/verify/" + thin + ".js");
    const [bytes, message, signature] = texts.map((text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0)));
    const ask = () => verify({ algorithm, bytes }, message, signature, options ?? undefined);
    return Promise.all([ask(), (message[99] ^= 1, ask())]);
  }))`;

  test.each([
    ["127.0.0.1", true],
    ["plain.test", false],
  ])("a page at http://%s verifies long messages", async (host, hasWebCrypto) => {
    const [server, browser] = [
      await serve(),
      await launchChromium(["--no-proxy-server", "--host-resolver-rules=MAP plain.test 127.0.0.1"]),
    ];
    onTestFinished(() => browser.close().then(server.close));
    const [page, calls] = [await browser.newPage(), []];
    await page.goto(`${server.origin.replace("127.0.0.1", host)}/blank`);
    for (const each of CASES) {
      const [key, message, signature] = await claim(each, LONG);
      const texts = [key.bytes, message, signature].map((bytes) => Buffer.from(bytes).toString("base64"));
      calls.push([each.thin, each.name, each.options, ...texts]);
    }
    expect(await page.evaluate("!!crypto.subtle")).toBe(hasWebCrypto);
    expect(await page.evaluate(inPage(calls))).toEqual(CASES.map(() => [true, false]));
  });
});
