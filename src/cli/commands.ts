// The commands and their options. A command's code is imported only when it runs.
import type { Command, Option } from "./arguments.ts";
import { exponent, integer, keyLocation, largeCount, oneOf, seconds } from "./values.ts";

const key = (help: string): Option => ({
  short: "k",
  value: "FILE",
  help,
  required: true,
  input: true,
  parse: keyLocation,
});
const algorithm = (help: string): Option => ({ short: "a", value: "NAME", help });
const rawAlgorithm = algorithm("the algorithm of a raw public key");
const workers: Option = { value: "N", help: "threads to use; 0 is the main thread alone", parse: integer };
const gpu: Option = { help: "search on the GPU (needs the webgpu package)" };
const json: Option = { help: "print results as JSON, one object a line" };
const modes: Record<string, Option> = {
  context: { value: "TEXT", help: "SLH-DSA: the context string, up to 255 bytes" },
  "pre-hash": { value: "NAME", help: "SLH-DSA: sign a digest, such as SHA2-256 or SHAKE-256" },
};

export const commands: Record<string, Command> = {
  keygen: {
    summary: "Make a key pair.",
    options: {
      out: {
        short: "o",
        value: "NAME",
        help: "write NAME.key and NAME.pub; or a postgres:// URL",
        required: true,
      },
      algorithm: algorithm("SLH-DSA-SHA2-128s by default; see `merklesig algorithms`"),
      "no-passphrase": { help: "leave the key unencrypted" },
      traversal: {
        value: "KIND",
        help: "cached by default; bds and balanced keep no cache",
        parse: oneOf("cached", "bds", "balanced"),
      },
      "forward-secure": { help: "erase each one-time key after use (single-tree XMSS, LMS)" },
      workers,
      json,
    },
    examples: [
      "merklesig keygen --out release",
      "merklesig keygen --algorithm XMSS-SHA2_10_256+rapid --out firmware",
      "merklesig keygen -a HSS-SHA256_M32_H10_W4/H10_W4 -o 'postgres://db/keys?key=ci'",
    ],
    load: () => import("./commands/keygen.ts"),
  },
  sign: {
    summary: "Sign files, writing FILE.sig. - is standard input.",
    operands: "FILE...",
    options: {
      key: key("a key file, a PKCS#8 file or a postgres:// URL"),
      out: { short: "o", value: "FILE", help: "where one file's signature goes; - is standard output" },
      effort: { value: "T", help: "XMSS, LMS: keep the cheapest to verify of 2^T tries", parse: exponent },
      gpu,
      ...modes,
      deterministic: { help: "SLH-DSA: the same signature every time" },
      workers,
      json,
    },
    examples: [
      "merklesig sign --key release.key dist/*.tar.gz",
      "merklesig sign --key firmware.key --effort 24 firmware.bin",
      "tar c site | merklesig sign --key release.key --pre-hash SHA2-256 - > site.sig",
    ],
    load: () => import("./commands/sign.ts"),
  },
  verify: {
    summary: "Check files against FILE.sig. Exits 0 valid, 1 invalid, 2 trouble.",
    operands: "FILE...",
    options: {
      key: key("a public key or certificate"),
      signature: {
        short: "s",
        value: "FILE",
        help: "one file's signature, if it is not FILE.sig",
        input: true,
      },
      algorithm: rawAlgorithm,
      ...modes,
      quiet: { short: "q", help: "print nothing for a valid file" },
      json,
    },
    examples: [
      "merklesig verify --key release.pub dist/*.tar.gz",
      "tar c site | merklesig verify -k release.pub -s site.sig --pre-hash SHA2-256 -",
      "merklesig verify --key raw.bin --algorithm HSS firmware.bin",
    ],
    load: () => import("./commands/verify.ts"),
  },
  export: {
    summary: "Write a public key for a bootloader, a page or another tool.",
    options: {
      key: key("any key file or certificate, or a postgres:// URL"),
      format: {
        short: "f",
        value: "FORMAT",
        help: "pem by default; or raw, c, js or der",
        parse: oneOf("raw", "c", "js", "pem", "der"),
      },
      out: { short: "o", value: "FILE", help: "a new file to write, in place of standard output" },
      private: { help: "SLH-DSA: the private key, as unencrypted PKCS#8" },
      lossy: { help: "write SPKI even if it drops +rapid, or turns LMS into HSS" },
      algorithm: rawAlgorithm,
    },
    examples: [
      "merklesig export --key release.pub --format c > release_key.h",
      "merklesig export --key release.pub --format js > release-key.js",
      "merklesig export --key release.key --private --out release.p8",
    ],
    load: () => import("./commands/export.ts"),
  },
  inspect: {
    summary: "Describe a key, certificate or signature.",
    operands: "FILE",
    options: {
      key: { ...key("for a signature: its key"), required: false },
      message: {
        short: "m",
        value: "FILE",
        help: "for a signature: what it signs, if that is not beside it",
        input: true,
      },
      algorithm: rawAlgorithm,
      ...modes,
      json,
    },
    examples: ["merklesig inspect release.key", "merklesig inspect --key firmware.pub firmware.bin.sig"],
    load: () => import("./commands/inspect.ts"),
  },
  split: {
    summary: "Move a stateful key's last signatures to a new key file.",
    options: {
      key: key("a key file or a postgres:// URL"),
      count: {
        short: "n",
        value: "N",
        help: "how many signatures to move",
        parse: largeCount,
        required: true,
      },
      out: { short: "o", value: "NAME", help: "write NAME.key; or a postgres:// URL", required: true },
      json,
    },
    examples: [
      "merklesig split --key firmware.key --count 256 --out backup",
      "merklesig split -k firmware.key --count 2^9 -o 'postgres://db/keys?key=ci'",
    ],
    load: () => import("./commands/split.ts"),
  },
  adopt: {
    summary: "Let a stateful key from elsewhere sign on this machine.",
    operands: "[FILE]",
    options: {
      key: { ...key("the key file, if it is not given as FILE"), required: false },
      yes: { short: "y", help: "confirm, unasked, that no other copy will sign" },
      json,
    },
    examples: ["merklesig adopt firmware.key"],
    load: () => import("./commands/adopt.ts"),
  },
  algorithms: {
    summary: "List the parameter sets whose names have every WORD, with their costs.",
    operands: "[WORD...]",
    options: { json },
    examples: ["merklesig algorithms slh-dsa sha2", "merklesig algorithms HSS-SHA256_M32_H10_W4/H5_W8"],
    load: () => import("./commands/algorithms.ts"),
  },
  estimate: {
    summary: "Time this machine: what a search buys, and the smallest signature.",
    options: {
      algorithm: algorithm("the XMSS or LMS set to search with"),
      time: { value: "TIME", help: "how long to search, such as 90s, 10min or 8h", parse: seconds },
      gpu,
      workers,
      messages: { value: "N", help: "how many messages a key must sign, such as 2^20", parse: largeCount },
      json,
    },
    examples: [
      "merklesig estimate",
      "merklesig estimate --algorithm LMS-SHA256_M32_H10_W8+rapid --time 8h --gpu",
      "merklesig estimate --messages 2^20",
    ],
    load: () => import("./commands/estimate.ts"),
  },
};
