// Translates a verifier without SIMD into plain JavaScript, for `merklesig/verify/portable`.

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";

/** An engine optimises each function by itself, and a kernel does best alone. */
export const KEEP_FUNCTIONS = "--one-caller-inline-max-function-size=50";

const FLAGS = ["--enable-bulk-memory", "--enable-sign-ext", KEEP_FUNCTIONS];

/** `(x & mask) << by` or `(x & mask) >>> by`, where no operator around it binds tighter than the shift. */
const MASKED_SHIFT = /(?<=[=(,|^&?:])\(([\w$]+)&(-?\d+)\)(<<|>>>)(\d+)(?=[|^&),;])/g;
/** The whole expression `a >>> 0 < b >>> 0 ? x + 1 | 0 : x`. */
const CARRY = /(?<=[(,]|[\w$\]]=)([\w$]+>>>0[<>][\w$]+>>>0)\?([\w$]+)\+1\|0:\2(?=[,;)])/g;
const WORD_AT_OFFSET = /\[([\w$]+)\+(\d+)>>2\]/g;

/**
 * Rewrites what wasm2js spells slowly.
 * @param {string} code minified
 */
export const tune = (code) =>
  code
    // It masks the bits that a shift drops anyway. Without that, engines see that a rotation is one instruction.
    .replace(MASKED_SHIFT, (whole, x, mask, shift, by) =>
      +mask === (shift === "<<" ? 2 ** (32 - by) - 1 : -(2 ** by)) ? x + shift + by : whole,
    )
    // A 64-bit sum's carry is a branch that no processor can guess.
    .replace(CARRY, "$2+($1)|0")
    // Words near one address can share its shift.
    .replace(WORD_AT_OFFSET, (whole, x, offset) => (offset % 4 ? whole : `[(${x}>>2)+${offset / 4}]`));

/** @param {string} tool @param {string[]} args */
function binaryen(tool, args) {
  const program = fileURLToPath(new URL(`../node_modules/binaryen/bin/${tool}`, import.meta.url));
  return execFileSync(process.execPath, [program, ...FLAGS, ...args], { encoding: "utf8" });
}

/**
 * Replaces a `.wasm` file with a module whose default export instantiates it.
 * @param {string} path
 * @returns {string} the module's path
 */
export function translate(path) {
  // JavaScript has no rotation, so each becomes a call. Inlining those while they are still 64 bits wide lets
  // their constant amounts fold: SHA-512 gets three times faster.
  const inline = ["--remove-non-js-ops", "--always-inline-max-function-size=45", "--inlining-optimizing"];
  binaryen("wasm-opt", [path, ...inline, "-O2", "-o", path]);
  const [definitions] = binaryen("wasm2js", ["-O3", path]).split("var retasmFunc");
  rmSync(path);
  // In a function, so that nothing runs at import.
  const source = `export default function () {${definitions} return asmFunc({}); }`;
  const plain = tune(transformSync(source, { minify: true }).code);
  const { code } = transformSync(plain, { minifyWhitespace: true, lineLimit: 160 });
  const stem = path.replace(/\.wasm$/, "");
  writeFileSync(`${stem}.js`, code);
  writeFileSync(`${stem}.d.ts`, 'export default function (): import("../../src/wasm/window.ts").Core;\n');
  return `${stem}.js`;
}
