// Turns `.wasm` and `?source` imports into plain JavaScript, so that the package has no file for a bundler to lose.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const PREBUILT = fileURLToPath(new URL("../wasm/prebuilt", import.meta.url));

/**
 * A character stands for `(code ^ MASK) - LOWEST`. That puts WASM's commonest bytes, the SIMD prefix among them, on
 * letters, which JavaScript uses too: gzip has one code for both.
 */
const [MASK, LOWEST] = [0x60, 4];
/** A comma is not a byte, but adds this much to the next. It is odd, so that enough commas reach every value. */
const [COMMA, STEP] = [0x2c, 127];

/** @param {number} byte @returns {number[]} its characters' codes */
function spell(byte) {
  const code = ((byte + LOWEST) & 255) ^ MASK;
  return code < 128 && code !== COMMA ? [code] : [COMMA, ...spell(byte - STEP)];
}

/**
 * A module's bytes as a string, most of them one character each. That compresses far better than base64.
 * The string is ASCII, since a bundler would write any other character as four.
 * @param {string} path
 */
export function embedWasm(path) {
  const bytes = readFileSync(path);
  const text = Buffer.from([...bytes].flatMap(spell)).toString("latin1");
  const codes = `new TextEncoder().encode(${JSON.stringify(text)})`;
  const take = `code === ${COMMA} ? bytes[at] += ${STEP} : bytes[at++] += (code ^ ${MASK}) - ${LOWEST}`;
  // A callback is less code. An engine compiles a loop while it runs, which only a large module lasts long enough for.
  const decode =
    bytes.length < 1 << 15
      ? `${codes}.map((code) => ${take})`
      : `for (let i = 0, codes = ${codes}, code; at < ${bytes.length}; ) code = codes[i++], ${take}`;
  return `export default () => {
  let bytes = new Uint8Array(${bytes.length}), at = 0;
  ${decode};
  return new WebAssembly.Module(bytes);
};`;
}

/** @param {string} path @param {import("esbuild").Platform | undefined} platform */
export async function bundleScript(path, platform) {
  const built = await build({ entryPoints: [path], bundle: true, minify: true, write: false, platform });
  return built.outputFiles[0].text;
}

/** @param {string} path @param {import("esbuild").Platform | undefined} platform */
export const embedSource = async (path, platform) =>
  `export default ${JSON.stringify(await bundleScript(path, platform))};`;

/**
 * @param {string} [thin] the module that `thin.wasm` stands for
 * @returns {import("esbuild").Plugin}
 */
export const embed = (thin) => ({
  name: "embed",
  setup(bundler) {
    bundler.onResolve({ filter: /^thin\.wasm$/ }, () => ({ path: resolve(PREBUILT, `${thin}.wasm`) }));
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: embedWasm(path) }));
    bundler.onResolve({ filter: /\?source$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace("?source", "")),
      suffix: "?source",
    }));
    bundler.onLoad({ filter: /worker\.ts$/ }, async ({ path, suffix }) =>
      suffix ? { contents: await embedSource(path, bundler.initialOptions.platform) } : undefined,
    );
  },
});
