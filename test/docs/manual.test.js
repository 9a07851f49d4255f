// The manual's samples run, and its links lead somewhere.

import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { algorithmInfo } from "merklesig";
import { expect, onTestFinished, test } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const PAGES = [
  "README.md",
  "SECURITY.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map((match) => match[1]);

/** Runs a program in an empty project that has merklesig installed. */
function inProject(files, program, args) {
  const cwd = mkdtempSync(join(tmpdir(), "merklesig-manual-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/merklesig"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { ...process.env, XDG_STATE_HOME: cwd, MERKLESIG_PASSPHRASE: "a test", FORCE_COLOR: "0" };
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/** A sample that can run by itself imports the package, and says in comments what it prints. */
const PRINTS = /^console\.log\(.*\); \/\/ (.*)$/gm;
const SAMPLES = PAGES.flatMap((page) =>
  blocks(page, "js")
    .filter((code) => code.match(PRINTS))
    .map((code, i) => [page, i + 1, code]),
);

test("the manual has samples", () => expect(SAMPLES.length).toBeGreaterThanOrEqual(8));

test.each(SAMPLES)("%s: sample %i prints what it says", (_page, _number, code) => {
  const printed = inProject({ "sample.mjs": code }, process.execPath, ["sample.mjs"]);
  expect(printed.trim().split("\n")).toEqual([...code.matchAll(PRINTS)].map((match) => match[1]));
});

test("the README's shell commands make a key, sign and verify", () => {
  const commands = blocks("README.md", "sh").find((block) => block.includes("keygen"));
  const script = commands.replaceAll("npx merklesig", "node node_modules/merklesig/dist/node/cli.js");
  expect(inProject({ "app.bin": "firmware" }, "sh", ["-ec", script])).toMatch(/app\.bin.*valid/i);
});

test("the README's table of algorithms has the true sizes", () => {
  const rows = [
    ...read("README.md").matchAll(
      /^\| [^|]+ \| [^|`]*`([A-Z][^`]+)`[^|]* \| ([\d,]+) \| ([\d,]+|no practical limit) \|$/gm,
    ),
  ];
  expect(rows).toHaveLength(6);
  for (const [, name, bytes, signatures] of rows) {
    const info = algorithmInfo(name);
    expect(info.signatureBytes.toLocaleString("en"), name).toBe(bytes);
    expect(info.signatures?.toLocaleString("en") ?? "no practical limit", name).toBe(signatures);
  }
});

test("the demo verifies a file, and refuses a tampered copy", () => {
  const printed = inProject({}, process.execPath, [join(ROOT, "examples/demo.js")]);
  expect(printed).toContain("The file is valid, and a tampered copy is invalid.");
});

test.each(PAGES)("%s links only to files that exist", (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)].map((match) => match[1]);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
