// Builds dist/: the entries for each platform, the thin verifiers, the command line and the types.

import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { THIN, THIN_EXPORTS } from "./builds.js";
import { inlineSigner, oneChunk } from "./cold-start.js";
import { emitDeclarations } from "./declarations.js";
import { bundleScript, embed } from "./embed.js";
import { LINKED, linkEmbedded, linkPrecompiled, linkRead } from "./link.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });
mkdirSync(LINKED, { recursive: true });

/** workerd takes the browser's build of the other entries. */
const WORKERD = ["index", "verify", "formats", "hazmat"];
const BROWSER = [...WORKERD, "portable", "model", "research", "browser"];
const NODE = [...BROWSER, "node"];
/** The entries that share keys and a pool. */
const SIGNERS = ["index", "node", "hazmat", "formats", "research"];

/**
 * A page has no way to resolve these names, and loading their many files would double the time that
 * `merklesig verify` adds to Node's start. Every other build imports them.
 */
const BUNDLED = ["asn1js", "@peculiar/utils"];
const NATIVE = ["fs-native-extensions", "pg", "webgpu"];

/** @param {string} path @param {string | Uint8Array} contents */
function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/** esbuild imports chunks just to order their side effects. Ours have none, and users' bundlers warn of such imports. */
const BARE_IMPORT = /^import "\.\/chunk-\w+\.js";\n/gm;

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles } = await build({
    bundle: true,
    format: "esm",
    target: "es2022",
    logLevel: "warning",
    legalComments: "none",
    external: [...BUNDLED, ...NATIVE],
    ...options,
    write: false,
  });
  for (const { path, text, contents } of outputFiles)
    write(path, path.endsWith(".js") ? text.replace(BARE_IMPORT, "") : contents);
}

/**
 * Entries share chunks, so that a program has one pool and one instance of each module.
 * @param {string} folder @param {string[]} names @param {import("esbuild").BuildOptions} options
 */
const entries = (folder, names, options) =>
  bundle({
    entryPoints: names.map((name) => `src/entries/${name}.ts`),
    outdir: `dist/${folder}`,
    splitting: true,
    ...options,
  });

/** Properties that never leave a thin verifier. */
const INTERNAL = ["spec", "rapid", "framed", "header", "function", "prefix", "suffix"];

const thinVerifiers = () =>
  Object.entries(THIN).flatMap(([name, { entry, features }]) => {
    /** @param {string} folder @param {"node" | "web" | "none"} hash @param {import("esbuild").Plugin[]} plugins */
    const thin = (folder, hash, ...plugins) =>
      bundle({
        entryPoints: [`src/thin/${entry}.ts`],
        outfile: `dist/${folder}/${name}.js`,
        platform: hash === "node" ? "node" : "browser",
        define: { PLATFORM_HASH: `"${hash}"` },
        minify: true,
        mangleProps: new RegExp(`^(${[...INTERNAL, ...THIN_EXPORTS].join("|")})$`),
        mangleCache: Object.fromEntries(THIN_EXPORTS.map((name) => [name, name[0]])),
        plugins: [...plugins, embed(name)],
      });
    // WebCrypto has no SHAKE, and no platform has Haraka.
    const web = features.some((feature) => feature.startsWith("sha")) ? "web" : "none";
    const node = features.includes("haraka") ? "none" : "node";
    return [thin("verify", web), thin("workerd", web, linkPrecompiled), thin("node/verify", node)];
  });

await Promise.all([
  emitDeclarations(NODE),
  entries("node", SIGNERS, { platform: "node", plugins: [oneChunk, inlineSigner, linkEmbedded, embed()] }),
  entries(
    "node",
    NODE.filter((name) => !SIGNERS.includes(name)),
    { platform: "node", plugins: [linkEmbedded, embed()] },
  ),
  entries("browser", BROWSER, { external: [], plugins: [linkEmbedded, embed()] }),
  entries("workerd", WORKERD, { conditions: ["workerd"], plugins: [linkPrecompiled, embed()] }),
  // Built apart, so that its lazy imports do not cut the library's chunks into small pieces.
  entries("node", ["cli"], {
    platform: "node",
    external: NATIVE,
    chunkNames: "cli-[name]-[hash]",
    minify: true,
    plugins: [linkRead, embed()],
  }),
  ...thinVerifiers(),
]);
chmodSync("dist/node/cli.js", 0o755);
write("dist/browser/merklesig-worker.js", await bundleScript("workers/worker.ts", "browser"));
write("dist/browser/merklesig-worker.d.ts", "export {};\n");

const licences = BUNDLED.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`)}`);
const RUST =
  "The WebAssembly has parts of Rust's library, bytemuck, dlmalloc, wasm-bindgen and wide, under LICENSE-APACHE.\n";
write("dist/THIRD-PARTY-LICENSES.txt", [RUST, ...licences].join("\n\n"));
