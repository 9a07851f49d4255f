// esbuild plugins for the builds that share dist/wasm, so that the package holds each module once in each form.
// Their output must lie in a folder beside that one.

import { copyFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { embedWasm, PREBUILT } from "./embed.js";

export const LINKED = "dist/wasm";

/**
 * Each module as JavaScript that holds its bytes, which no bundler can lose.
 * @type {import("esbuild").Plugin}
 */
export const linkEmbedded = {
  name: "link-embedded",
  setup: (bundler) =>
    bundler.onResolve({ filter: /prebuilt\/(portable.*|.*\.wasm)$/ }, ({ path }) => {
      const [source, name] = [join(PREBUILT, basename(path)), basename(path).replace(".wasm", ".js")];
      if (path.endsWith(".wasm")) writeFileSync(join(LINKED, name), embedWasm(source));
      else copyFileSync(source, join(LINKED, name));
      return { path: `../wasm/${name}`, external: true, sideEffects: false };
    }),
};

/**
 * @param {(path: string) => string} loader the code whose default export compiles the file at that quoted path
 * @returns {import("esbuild").Plugin}
 */
const linkFiles = (loader) => ({
  name: "link-files",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/wasm\/[\w-]+\.wasm$/ }, () => ({ external: true }));
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      copyFileSync(path, join(LINKED, basename(path)));
      return { contents: loader(`"../wasm/${basename(path)}"`) };
    });
  },
});

/** workerd refuses to compile bytes. It compiles an imported `.wasm` file when the program is deployed. */
export const linkPrecompiled = linkFiles(
  (path) => `import module from ${path}; export default () => module;`,
);

/** The command line is never bundled or downloaded, so it can have the form that Node loads fastest. */
export const linkRead = linkFiles(
  (path) => `export default () =>
    new WebAssembly.Module(process.getBuiltinModule("node:fs").readFileSync(new URL(${path}, import.meta.url)));`,
);
