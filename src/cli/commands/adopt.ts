import { adoptKey, fileStore } from "../../entries/node.ts";
import { usageError } from "../failure.ts";
import { plural } from "../format.ts";
import { keyId } from "../key-id.ts";
import { peekKey, remainingIn } from "../keys.ts";
import { note, print, printJson } from "../output.ts";
import { ask, hasTerminal } from "../terminal.ts";

const RISK = [
  "Two signatures from the same one-time key let anyone forge more. This machine has no",
  "record of what this key has signed, so it must believe the file. Adopt it only if:",
  "  - this is the newest copy, and not a backup from before its last signature, and",
  "  - no other copy, on any machine, will ever sign again.",
];

export async function run([file]: string[], options: { key?: string; yes?: boolean; json?: boolean }) {
  const location = file ?? options.key;
  if (location === undefined || (file && options.key)) throw usageError("Name one key file to adopt.");
  const { publicKey, range, adopted } = await peekKey(location, { wanted: "private" });
  const id = keyId(publicKey);
  if (adopted !== false) {
    const why = adopted
      ? "it already signs here"
      : range
        ? "the database keeps its index"
        : "it is stateless";
    return options.json
      ? printJson({ keyId: id, changed: false })
      : print(`Key ${id} needs no adopting: ${why}.`);
  }

  note(...RISK);
  // Under CI the library refuses whatever the answer, and says what to use instead.
  if (!options.yes && !process.env.CI) {
    if (!hasTerminal()) throw usageError("Nothing was adopted. If both are true, run this again with --yes.");
    if (!/^y(es)?$/i.test((await ask("Are both true? [y/N] ")).trim()))
      throw usageError("Nothing was adopted.");
  }
  await adoptKey(fileStore(location));
  const remaining = remainingIn(await peekKey(location)) ?? 0n;
  if (options.json) printJson({ keyId: id, changed: true, remaining });
  else print(`Adopted key ${id}, with ${plural(remaining, "signature")} left.`);
}
