// esbuild plugins for Node's signing entries. A release script signs once, so loading is most of its time.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { PREBUILT } from "./embed.js";

/**
 * esbuild makes a chunk for each set of entries that shares some code, and each file costs Node half a millisecond.
 * Where every entry, lazy ones included, reaches the main one, all of that is one chunk.
 * @type {import("esbuild").Plugin}
 */
export const oneChunk = {
  name: "one-chunk",
  setup: (bundler) =>
    bundler.onLoad({ filter: /src[/\\](entries[/\\]\w+|gpu[/\\]executor)\.ts$/ }, ({ path }) => ({
      contents: `${readFileSync(path)}\nexport {} from "../entries/index.ts";`,
      loader: "ts",
    })),
};

/**
 * The signer in base64, which Node decodes natively. The form that browsers download takes a loop of milliseconds.
 * @type {import("esbuild").Plugin}
 */
export const inlineSigner = {
  name: "inline-signer",
  setup(bundler) {
    const path = resolve(PREBUILT, "signer.wasm");
    bundler.onResolve({ filter: /prebuilt\/signer\.wasm$/ }, () => ({ path }));
    bundler.onLoad({ filter: /prebuilt[/\\]signer\.wasm$/ }, () => ({
      contents: `export default () => new WebAssembly.Module(Buffer.from("${readFileSync(path, "base64")}", "base64"));`,
    }));
  },
};
