// Parsing and help for the table in commands.ts, on Node's own parser: loading a library for it takes many
// times as long as a verification.
import { usageError } from "./failure.ts";
import { table } from "./format.ts";

const { parseArgs } = process.getBuiltinModule("node:util");

export interface Option {
  help: string;
  short?: string;
  /** What help calls the option's value. A flag has none. */
  value?: string;
  /** Throws a sentence about what the value must be. */
  parse?: (text: string) => unknown;
  required?: boolean;
  /** Names a file to read, which may be `-`. */
  input?: boolean;
}

export interface Command {
  summary: string;
  /** As help shows them: `FILE`, `FILE...`, `[FILE]` or `[WORD...]`. */
  operands?: string;
  options: Record<string, Option>;
  examples: string[];
  load(): Promise<{ run(operands: string[], options: never): Promise<void> }>;
}

const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The operands, and the options under camel-case names; `undefined` if help was asked for. */
export function parseCommand(name: string, { operands = "", options }: Command, args: string[]) {
  const mistake = (what: string) => usageError(`${what} See \`merklesig ${name} --help\`.`);
  const entries = Object.entries(options);
  const config = entries.map(([option, { short, value }]) => [
    option,
    { type: value ? "string" : "boolean", ...(short && { short }) },
  ]);
  // Not strict, since its messages would name neither the command nor its help.
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(config),
    strict: false,
    tokens: true,
  });
  const given = tokens.filter((token) => token.kind === "option");
  if (given.some(({ rawName }) => rawName === "--help" || rawName === "-h")) return undefined;

  // OpenSSL's `-out name` would be read as `-o ut`.
  const slip = given.map(({ index }) => args[index]).find((word) => Object.hasOwn(options, word.slice(1)));
  if (slip) throw mistake(`Write -${slip}, with two dashes.`);

  const values: Record<string, unknown> = {};
  for (const { name, rawName, value, inlineValue } of given) {
    if (!Object.hasOwn(options, name)) throw mistake(`Unknown option ${rawName}.`);
    const option = options[name];
    // Keeping the last of two `--key`s would let the user believe that both were checked.
    if (camelCase(name) in values) throw mistake(`--${name} is given twice.`);
    if (!option.value && value !== undefined) throw mistake(`--${name} takes no value.`);
    // An unset shell variable leaves the next option in a value's place.
    if (option.value && (value === undefined || (!inlineValue && /^--?[a-z]/i.test(value)))) {
      throw mistake(`--${name} needs a value.`);
    }
    try {
      values[camelCase(name)] = value === undefined ? true : (option.parse?.(value) ?? value);
    } catch (error) {
      throw usageError(`--${name} cannot be "${value}". ${(error as Error).message}`);
    }
  }
  for (const [option, { required }] of entries) {
    if (required && !values[camelCase(option)]) throw mistake(`--${option} is required.`);
  }
  const inputs = entries.filter(([, { input }]) => input).map(([option]) => values[camelCase(option)]);
  if ([...inputs, ...new Set(positionals)].filter((file) => file === "-").length > 1) {
    throw mistake("Standard input can stand for one file only.");
  }
  const most = operands.includes("...") ? Infinity : operands ? 1 : 0;
  if (positionals.length > most) throw mistake(`Unexpected argument ${positionals[most]}.`);
  if (positionals.length === 0 && operands.startsWith("FILE")) throw mistake("Name a file.");
  return { operands: positionals, options: values };
}

const section = (title: string, lines: string[]) => ["", `${title}:`, ...lines.map((line) => `  ${line}`)];

export function commandHelp(name: string, { summary, operands, options, examples }: Command): string[] {
  const entries = Object.entries(options);
  const flag = ([option, { value }]: [string, Option]) => (value ? `--${option} ${value}` : `--${option}`);
  const usage = [
    name,
    ...entries.filter(([, { required }]) => required).map(flag),
    "[OPTIONS]",
    operands ?? [],
  ];
  const rows = entries.map((entry) => [
    `${entry[1].short ? `-${entry[1].short},` : "   "} ${flag(entry)}`,
    entry[1].help,
  ]);
  return [
    `Usage: merklesig ${usage.flat().join(" ")}`,
    "",
    summary,
    ...section("Options", table(rows, 2)),
    ...section("Examples", examples),
  ];
}

export function programHelp(commands: Record<string, Command>): string[] {
  const rows = Object.entries(commands).map(([name, { summary }]) => [name, summary]);
  return [
    "Usage: merklesig COMMAND [OPTIONS]",
    "",
    "Hash-based, post-quantum signatures: XMSS, LMS, SLH-DSA and SPHINCS+C.",
    ...section("Commands", table(rows, 2)),
    ...section(
      "Examples",
      ["keygen", "sign", "verify"].map((name) => commands[name].examples[0]),
    ),
    "",
    "A key's passphrase comes from a prompt, or from MERKLESIG_PASSPHRASE.",
    "`merklesig COMMAND --help` shows a command's options, and `merklesig --version` the version.",
  ];
}
