// What is in the tarball, and whether linters and type checkers accept it.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { hasTools, install, ROOT, run, TOOLS, tool } from "./installed.js";

describe.skipIf(!hasTools())("the tarball", () => {
  let spec, project, installed;
  beforeAll(async () => {
    const made = await install("tarball");
    ({ spec, project, installed } = made);
    return made.remove;
  });

  test("publint has nothing to say", async () => {
    expect((await run(ROOT, tool("publint"), "run", spec, "--strict")).stdout).toContain("All good");
  });

  test("its types are not wrong", async () => {
    const { stdout } = await run(ROOT, tool("attw"), spec, "--no-definitely-typed");
    // A problem would have failed the run.
    expect(stdout).toContain("node16 (from ESM): 🟢");
  });

  const PROJECTS = {
    browser: { lib: ["es2022", "dom"], types: [], module: "preserve" },
    Node: {
      lib: ["es2022"],
      types: ["node"],
      typeRoots: [join(ROOT, "node_modules/@types")],
      module: "nodenext",
    },
  };
  /** The older one comes with the type linter. */
  const COMPILERS = [join(ROOT, "node_modules"), TOOLS].map((folder) => join(folder, "typescript/bin/tsc"));

  test.each(Object.entries(PROJECTS))(
    "a project with only the types of %s type-checks",
    async (_, options) => {
      const compilerOptions = {
        strict: true,
        noEmit: true,
        target: "es2022",
        skipDefaultLibCheck: true,
        ...options,
      };
      writeFileSync(
        join(project, "tsconfig.json"),
        JSON.stringify({ compilerOptions, files: ["consumer.ts"] }),
      );
      for (const tsc of COMPILERS) expect((await run(project, process.execPath, tsc)).stdout).toBe("");
    },
  );

  test("installing it runs no script, and brings no optional package", () => {
    const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json")));
    expect(Object.keys(packages).filter((path) => packages[path].hasInstallScript)).toEqual([]);
    expect(Object.keys(packages).filter((path) => /\/(pg|webgpu|esbuild|typescript)$/.test(path))).toEqual(
      [],
    );
  });

  test("it has the build and the licences, and no source", () => {
    const others = readdirSync(installed).filter((name) => !/^[A-Z]+\.md$/.test(name));
    expect(others.sort()).toEqual(["LICENSE-APACHE", "LICENSE-MIT", "dist", "package.json"]);
    expect(readFileSync(join(installed, "dist/THIRD-PARTY-LICENSES.txt"), "utf8")).toMatch(
      /asn1js\s+Copyright/,
    );
    expect(statSync(spec).size).toBeLessThan(1_050_000);
  });
});
