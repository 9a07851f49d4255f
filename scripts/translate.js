// Translates a verifier without SIMD into plain JavaScript, for `merklesig/verify/portable`.

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";

const FEATURES = ["--enable-bulk-memory", "--enable-sign-ext"];

/** wasm2js masks both halves of a rotation. Without the masks, engines see that it is one instruction. */
const ROTATION = /\(([\w$]+)&(\d+)\)<<(\d+)\|\(\1&-(\d+)\)>>>(\d+)/g;

/** @type {(whole: string, ...groups: string[]) => string} */
const unmask = (whole, x, low, left, high, right) =>
  +left + +right === 32 && +high === 2 ** +right && +low === +high - 1
    ? `${x}<<${left}|${x}>>>${right}`
    : whole;

/** @param {string} tool @param {string[]} args */
function binaryen(tool, args) {
  const program = fileURLToPath(new URL(`../node_modules/binaryen/bin/${tool}`, import.meta.url));
  return execFileSync(process.execPath, [program, ...FEATURES, ...args], { encoding: "utf8" });
}

/**
 * Replaces a `.wasm` file with a module whose default export instantiates it.
 * @param {string} path
 * @returns {string} the module's path
 */
export function translate(path) {
  // JavaScript has no rotation, so each becomes a call. Inlining those while they are still 64 bits wide lets
  // their constant amounts fold: Keccak gets five times faster, and SHA-512 three.
  const inline = ["--remove-non-js-ops", "--always-inline-max-function-size=45", "--inlining-optimizing"];
  binaryen("wasm-opt", [path, ...inline, "-O2", "-o", path]);
  const [definitions] = binaryen("wasm2js", ["-O3", path]).split("var retasmFunc");
  rmSync(path);
  // In a function, so that nothing runs at import.
  const source = `export default function () {${definitions} return asmFunc({}); }`;
  const plain = transformSync(source, { minify: true }).code.replace(ROTATION, unmask);
  const { code } = transformSync(plain, { minifyWhitespace: true, lineLimit: 160 });
  const stem = path.replace(/\.wasm$/, "");
  writeFileSync(`${stem}.js`, code);
  writeFileSync(`${stem}.d.ts`, 'export default function (): import("../../src/wasm/window.ts").Core;\n');
  return `${stem}.js`;
}
