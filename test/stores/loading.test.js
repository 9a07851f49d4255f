// What a fresh signer loads, and what it does where that is missing.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { generateKey } from "merklesig";
import { fileStore } from "merklesig/node";
import { expect, test } from "vitest";
import { runScript } from "../support/script.js";
import { lms } from "./support/keys.js";
import { useScratch } from "./support/scratch.js";

const { at } = useScratch();
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

test("one signature reads a path of the cache, and needs no node:crypto", async () => {
  await generateKey(lms(10), { store: fileStore(at("key")) });
  async function main({ openKey, fileStore }, path) {
    const [fs, { getBuiltinModule }] = [process.getBuiltinModule("node:fs"), process];
    const [{ readSync, readFileSync }, modules] = [fs, []];
    let bytes = 0;
    const counted =
      (read) =>
      (...args) => {
        const result = read(...args);
        bytes += result.length ?? result;
        return result;
      };
    [fs.readSync, fs.readFileSync] = [readSync, readFileSync].map(counted);
    process.getBuiltinModule = (name) => modules.push(name) && getBuiltinModule(name);
    await (await openKey(fileStore(path))).sign("release");
    console.log(JSON.stringify({ bytes, modules }));
  }
  const { bytes, modules } = JSON.parse(await runScript(main, at("key")));
  expect([fs.statSync(at("key.0.cache")).size, bytes < 5000, modules]).toEqual([65536, true, ["node:url"]]);
});

/** Bundles a script that makes and uses a key of each kind, and runs it. CommonJS has no `import.meta`. */
async function bundled() {
  const contents = `
    import { generateKey } from "merklesig";
    import { fileStore } from "merklesig/node";
    (async () => {
      for (const name of ["SLH-DSA-SHA2-128f", "${lms(5)}"]) {
        const signing = generateKey(name, { store: fileStore(name) }).then((key) => key.sign(""));
        console.log(await signing.then(() => "signed", (error) => error.code + ": " + error.message));
      }
    })();`;
  const options = { bundle: true, minify: true, platform: "node", format: "cjs", logLevel: "silent" };
  await build({ ...options, stdin: { contents, resolveDir: inProject("") }, outfile: at("bundle.cjs") });
  return execFileSync(process.execPath, ["bundle.cjs"], { cwd: at(), encoding: "utf8" });
}

test("a bundle finds the lock's addon in node_modules", async () => {
  fs.symlinkSync(inProject("node_modules"), at("node_modules"));
  expect(await bundled()).toBe("signed\nsigned\n");
});

test("without the addon a stateless key works, and a stateful one says what is missing", async () => {
  expect(await bundled()).toMatch(
    /^signed\nSTORE_FAILED: .*fs-native-extensions, which is not installed .*PostgreSQL\n$/,
  );
});
