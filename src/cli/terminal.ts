// Questions go to the terminal itself, so standard input stays free for the message.

import { MerklesigError } from "../errors.ts";
import { fs } from "../platform/node/builtins.ts";
import { interrupt } from "./interrupt.ts";
import { printable } from "./output.ts";
import { isTerminal, STDERR_FD } from "./write.ts";

export const hasTerminal = () => isTerminal(STDERR_FD);

/** The answer, or "" after Ctrl-D. */
export function ask(question: string, { hidden = false } = {}): Promise<string> {
  const { createInterface } = process.getBuiltinModule("node:readline");
  const { Writable } = process.getBuiltinModule("node:stream");
  const { ReadStream } = process.getBuiltinModule("node:tty");
  const input = new ReadStream(
    fs.openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+"),
  );
  const output = hidden ? new Writable({ write: (_chunk, _encoding, done) => done() }) : process.stderr;
  // The terminal is raw from here on, so nothing typed after the question shows is echoed.
  const reader = createInterface({
    input,
    output,
    terminal: true,
    historySize: 0,
    prompt: printable(question),
  });
  if (hidden) process.stderr.write(printable(question));
  else reader.prompt();
  return new Promise<string>((resolve, reject) => {
    reader.once("line", resolve);
    reader.once("close", () => resolve(""));
    reader.once("SIGINT", () => reject(interrupt("SIGINT")));
  }).finally(() => {
    reader.close();
    input.destroy();
    if (hidden) process.stderr.write("\n");
  });
}

const required = (message: string) => new MerklesigError("PASSPHRASE_REQUIRED", message);

export async function existingPassphrase(name: string): Promise<string> {
  if (process.env.MERKLESIG_PASSPHRASE) return process.env.MERKLESIG_PASSPHRASE;
  if (!hasTerminal())
    throw required(`${name} is encrypted. Set MERKLESIG_PASSPHRASE, or run this on a terminal.`);
  return ask(`Passphrase for ${name}: `, { hidden: true });
}

/** An empty variable is what a missing CI secret looks like, so it never means "do not encrypt". */
export async function newPassphrase(name: string): Promise<string> {
  if (process.env.MERKLESIG_PASSPHRASE) return process.env.MERKLESIG_PASSPHRASE;
  const unencrypted = "pass --no-passphrase to leave the key unencrypted.";
  if (!hasTerminal()) {
    throw required(
      `A new key needs a passphrase. Set MERKLESIG_PASSPHRASE, run this on a terminal, or ${unencrypted}`,
    );
  }
  const passphrase = await ask(`New passphrase for ${name}: `, { hidden: true });
  if (!passphrase) throw required(`The passphrase is empty. Type one, or ${unencrypted}`);
  if ((await ask("The same again: ", { hidden: true })) !== passphrase) {
    throw required("The two passphrases differ. Nothing was written.");
  }
  return passphrase;
}
