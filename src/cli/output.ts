// Everything the command line prints goes through here: results to stdout, all else to stderr.
import { STDERR_FD, STDOUT_FD, writeText } from "./write.ts";

const SECRET = /(?:postgres(?:ql)?:\/\/|[a-z]{2,20}:\/\/(?=.*@)|-----BEGIN [A-Z ]*PRIVATE KEY).*/is;

/** A URL's place and key name, without the user, password and other parameters. */
function withoutSecrets(url: string): string {
  // Cutting at the last `@` also hides a password with an unescaped `/`, `?` or `#`. After `password=` it could show one.
  const rest = /password=.*@/is.test(url) ? "..." : url.replace(/^.*?\/\/(.*@)?/s, "");
  const name = rest.match(/[?&](key=[^&#]*)/)?.[1];
  return `${url.split("//")[0]}//${rest.split(/[?#]/)[0]}${name ? `?${name}` : ""}`;
}

/** Any argument can be quoted back, even by a usage error, so secrets are taken out on the way to the screen. */
function redact(text: string): string {
  secrets ??= process.argv.flatMap((argument) => argument.match(SECRET) ?? []);
  const harmless = (secret: string) =>
    secret.startsWith("-") ? "(a private key's text)" : withoutSecrets(secret);
  return secrets.reduce((text, secret) => text.replaceAll(secret, () => harmless(secret)), text);
}
let secrets: string[] | undefined;

/** Control characters, line separators, and the marks that reorder the text around them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what we escape
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** One line of text that cannot steer a terminal or pass for another line. The escapes are JSON's. */
export const printable = (text: string) =>
  redact(text).replace(UNPRINTABLE, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

const block = (lines: string[]) => lines.map((line) => `${printable(line)}\n`).join("");

export function print(...lines: string[]): void {
  writeText(STDOUT_FD, block(lines));
}

export function note(...lines: string[]): void {
  writeText(STDERR_FD, block(lines));
}

/** One line of JSON. Counts of signatures can pass 2^53, so every `bigint` is a decimal string. */
export function printJson(value: unknown): void {
  const plain = (_: string, item: unknown) =>
    typeof item === "bigint" ? String(item) : typeof item === "string" ? redact(item) : item;
  print(JSON.stringify(value, plain));
}
