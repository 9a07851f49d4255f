// Builds the modules in wasm/prebuilt, or only those named as arguments. The same source gives the same bytes.

import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { MODULES, THIN_EXPORTS } from "./builds.js";
import { shrink } from "./shrink.js";
import { toolchainPath } from "./toolchain.js";
import { KEEP_FUNCTIONS, translate } from "./translate.js";

const WASM = fileURLToPath(new URL("../wasm", import.meta.url));
const PREBUILT = join(WASM, "prebuilt");
const BINARYEN = fileURLToPath(new URL("../node_modules/binaryen/bin", import.meta.url));
const TARGET = "wasm32-unknown-unknown";
const PATH = toolchainPath();

/** @param {string} program @param {string[]} args @param {Record<string, string>} [env] */
const run = (program, args, env) =>
  execFileSync(program, args, { cwd: WASM, stdio: "inherit", env: { ...process.env, PATH, ...env } });

// A panic's location holds its file's path, which must not depend on this machine or its registry.
// Listing the packages unpacks them all.
execFileSync("cargo", ["metadata", "--locked", "--format-version=1"], {
  cwd: WASM,
  stdio: "ignore",
  env: { ...process.env, PATH },
});
const SOURCES = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
const REMAPS = readdirSync(SOURCES).map(
  (registry) => `--remap-path-prefix=${join(SOURCES, registry)}=crates`,
);

/** @param {(typeof MODULES)[string]} module @returns {string} the path of cargo's output */
function compile({ signer, scalar, entry, features }) {
  const [crate, profile] = signer ? ["signer", "release"] : ["verifier", "small"];
  const flags = [
    `-Ctarget-feature=${scalar ? "-" : "+"}simd128`,
    // A short loop must stay a loop: `memory.copy` and `memory.fill` leave WASM for a call into the engine.
    "-Cllvm-args=-disable-loop-idiom-all",
    // Addresses stay a base and a constant, which costs V8 nothing and compresses well.
    "-Cllvm-args=-disable-lsr",
    // V8 keeps the order of instructions that it is given, and the kernels are written in the order that runs best.
    ...(entry ? [] : ["-Cllvm-args=-pre-RA-sched=source", "-Cllvm-args=-opt-disable=reassociate"]),
    // A swizzle's constant must not be merged from two branches, or V8 no longer knows it. Thin verifiers shrink too.
    "-Cllvm-args=-enable-pre=false",
    // Verifiers: short addresses compress better. Nothing recurses, so the stack cannot overflow.
    ...(signer ? [] : ["-Clink-arg=-zstack-size=196608"]),
    ...(signer || entry ? [] : ["-Clink-arg=--no-stack-first"]),
    // These passes trade locals for a few operations, which a thin verifier is better off without.
    ...(entry
      ? ["-opt-disable=licm,reassociate", "-disable-lftr", "-disable-machine-licm"].map(
          (flag) => `-Cllvm-args=${flag}`,
        )
      : []),
    // Views of a memory that cannot grow are constants to a JavaScript engine.
    ...(scalar ? ["-Clink-arg=--no-growable-memory"] : []),
    // A panic only traps, so where it happened is kilobytes that nobody reads.
    ...(signer || scalar ? ["-Zlocation-detail=none"] : []),
    ...REMAPS,
  ];
  const all = features.map((feature) => `merklesig-core/${feature}`);
  if (!signer && !scalar && !process.env.MERKLESIG_CHECKED) all.push("unchecked");
  if (entry) all.push("thin");
  const targetDir = join(WASM, "target", `${crate}${scalar ? "-scalar" : ""}`);
  const what = ["-p", `merklesig-${crate}`, "--crate-type", "cdylib", "--features", all.join()];
  const how = ["--locked", "--quiet", "--profile", profile, "--target", TARGET, "--target-dir", targetDir];
  // The compiler is pinned, so its one unstable flag stays as it is.
  const env = { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"), RUSTC_BOOTSTRAP: "1" };
  run("cargo", ["rustc", ...what, ...how], env);
  return join(targetDir, TARGET, profile, `merklesig_${crate}.wasm`);
}

/**
 * Runs wasm-bindgen, and saves its glue. Every signer has the same surface, so one glue serves them all:
 * it is wrapped in a function, to be instantiated once for each.
 * @param {string} input
 * @param {string} name
 */
function bind(input, name) {
  const out = join(WASM, "target", "bindgen");
  const naming = ["--out-dir", out, "--out-name", "signer", "--omit-default-module-path"];
  run("wasm-bindgen", [input, "--target", "no-modules", "--remove-producers-section", ...naming]);
  const bound = join(out, "signer_bg.wasm");
  // The glue of a module with fewer families can lack an import that the others need.
  if (name !== "signer") return bound;
  const glue = readFileSync(join(out, "signer.js"), "utf8");
  const types = readFileSync(join(out, "signer.d.ts"), "utf8");
  writeFileSync(
    join(PREBUILT, "glue.js"),
    `export default function () {\n${glue}\nreturn wasm_bindgen;\n}\n`,
  );
  writeFileSync(
    join(PREBUILT, "glue.d.ts"),
    `${types}\nexport default function (): typeof wasm_bindgen & {\n` +
      "    initSync(options: { module: WebAssembly.Module }): InitOutput;\n};\n",
  );
  return bound;
}

/** WASM's text does not say which features it may use. */
const THIN_FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int"].map(
  (feature) => `--enable-${feature}`,
);

const wanted = process.argv.slice(2);
for (const [name, module] of Object.entries(MODULES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const output = join(PREBUILT, `${name}.wasm`);
  copyFileSync(module.signer ? bind(compile(module), name) : compile(module), output);
  // Function names make a profile readable.
  const names = process.env.MERKLESIG_NAMES ? ["-g"] : ["--strip-debug"];
  const passes = module.signer
    ? ["-O2"]
    : ["-Oz", "--converge", "--zero-filled-memory", "--low-memory-unused", "--remove-exports=__*"];
  // It would copy a swizzle's constant to each use, where V8 builds it anew.
  if (!module.entry) passes.push("--skip-pass=precompute-propagate");
  if (module.scalar) passes.push(KEEP_FUNCTIONS);
  /** @param {string} from @param {string} to @param {string[]} flags */
  const optimise = (from, to, ...flags) =>
    run(process.execPath, [join(BINARYEN, "wasm-opt"), from, "-o", to, ...passes, ...names, ...flags]);
  const strip = ["--strip-producers", "--strip-target-features"];
  if (module.entry) {
    const text = join(WASM, "target", "thin.wat");
    optimise(output, text, "--emit-text");
    writeFileSync(text, shrink(readFileSync(text, "utf8"), THIN_EXPORTS));
    optimise(text, output, ...THIN_FEATURES, ...strip);
  } else optimise(output, output, ...strip);
  const bytes = readFileSync(module.scalar ? translate(output) : output);
  console.log(`${name}: ${bytes.length} bytes, ${gzipSync(bytes, { level: 9 }).length} gzipped`);
}
