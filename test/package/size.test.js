// What a page pays for each entry, and what it must not be sent.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundle, sizeOf, VERIFIERS } from "../../scripts/size.js";

/** Gzipped bytes of a bundle in one file. `npm run size` prints today's. */
const BUDGETS = {
  "merklesig/verify/xmss-sha256": 4500,
  "merklesig/verify/xmss-sha512": 5500,
  "merklesig/verify/xmss-shake": 5250,
  "merklesig/verify/lms-sha256": 4500,
  "merklesig/verify/lms-shake": 5250,
  "merklesig/verify/slh-dsa-sha256": 4500,
  "merklesig/verify/slh-dsa-sha512": 6600,
  "merklesig/verify/slh-dsa-shake": 5650,
  "merklesig/verify/sphincs-sha256": 6000,
  "merklesig/verify/sphincs-sha512": 8200,
  "merklesig/verify/sphincs-shake": 7100,
  "merklesig/verify/sphincs-haraka": 6950,
  "merklesig/verify/portable": 46000,
  "merklesig/verify": 25000,
};

test.each(VERIFIERS)("%s is within its budget", async (entry) => {
  expect((await sizeOf(entry)).bytes).toBeLessThanOrEqual(BUDGETS[entry]);
});

const { exports } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
const FOR_BROWSERS = Object.keys(exports).filter((path) => exports[path].node);

test.each(FOR_BROWSERS)("a browser's bundle of %s has no Node code, and draws no warning", async (path) => {
  const source = `export * from "merklesig${path.slice(1).replace("*", "lms-sha256")}";`;
  const { outputFiles, warnings } = await bundle(source, {
    logOverride: { "ignored-bare-import": "warning" },
  });
  expect(warnings).toEqual([]);
  expect(
    outputFiles[0].text.match(/"node:|\bprocess\.|\bBuffer\.|\brequire\(|\beval\(|new Function\b/g),
  ).toBeNull();
});

/** The source files in a bundle of an entry, which the build names in comments. */
async function sourcesOf(entry) {
  const { metafile } = await bundle(`export * from "${entry}";`, { metafile: true });
  const files = Object.keys(metafile.inputs).filter((path) => path.startsWith("dist/"));
  return files.flatMap(
    (path) => readFileSync(path, "utf8").match(/(?<=^\/\/ )(src|wasm|workers)\/\S+/gm) ?? [],
  );
}

test.each(["merklesig/verify", "merklesig/verify/portable"])(
  "%s loads no signer, worker or store, even unbundled",
  async (entry) => {
    const sources = await sourcesOf(entry);
    expect(sources).toContain("src/verify/verify.ts");
    expect(sources.filter((path) => /keys\/|pool\/|stores\/|threads|worker|glue|signer/.test(path))).toEqual(
      [],
    );
  },
);

test.each(["merklesig", "merklesig/hazmat", "merklesig/verify", "merklesig/verify/portable"])(
  "%s loads Haraka only on demand, and the research module never",
  async (entry) => {
    const { metafile } = await bundle(`export * from "${entry}";`, { metafile: true });
    const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
    const kinds = imports.filter(({ path }) => /haraka/.test(path)).map(({ kind }) => kind);
    expect(imports.filter(({ path }) => /research/.test(path))).toEqual([]);
    expect(new Set(kinds)).toEqual(new Set(["dynamic-import"]));
  },
);
