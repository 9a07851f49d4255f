/** A record as text, in the style of PEM, so that it survives editors, clipboards and secret managers. */
import { keyDamaged } from "../errors.ts";

const BEGIN = "-----BEGIN MERKLESIG PRIVATE KEY-----";
const END = "-----END MERKLESIG PRIVATE KEY-----";
const BLANKS = /[ \t\r\n\u00a0]+/g;

/** Whether text claims to be a key file, intact or not. */
export const isKeyFile = (text: string): boolean => text.includes(BEGIN);

export function armor(record: Uint8Array): string {
  const base64 = Buffer.from(record.buffer, record.byteOffset, record.length).toString("base64");
  return `${BEGIN}\n${base64.replace(/.{1,64}/g, "$&\n")}${END}\n`;
}

function describeOther(text: string): string {
  if (!text.trim()) return "it is empty";
  if (text.replaceAll("\0", "").includes(BEGIN)) return "it was saved as UTF-16. Save it as UTF-8";
  if (/-----BEGIN [A-Z ]{0,40}(PUBLIC KEY|CERTIFICATE)-----/.test(text)) {
    return "it holds a public key. Signing needs the .key file";
  }
  if (text.includes("-----BEGIN PRIVATE KEY-----"))
    return "it is a PKCS#8 file. Read it with importPrivateKey";
  return `it is not a merklesig key file, as it lacks the line ${BEGIN}`;
}

/** Blanks and line ends do not matter, nor does text around the block. */
export function dearmor(text: string, where: string): Uint8Array {
  const [, block, another] = text.split(BEGIN, 3);
  if (block === undefined) throw keyDamaged(where, describeOther(text));
  if (another !== undefined) throw keyDamaged(where, "it holds more than one key. Keep the newest");
  const [inside, after] = block.split(END, 2);
  if (after === undefined) throw keyDamaged(where, `it is cut short, as it lacks the line ${END}`);
  if (after.slice(0, 1).replace(BLANKS, ""))
    throw keyDamaged(where, "a stray character follows its END line");
  const base64 = inside.replace(BLANKS, "");
  // Not `Buffer.from`, which would put the seed in the pool that all of the program's Buffers share.
  const record = Buffer.alloc(Buffer.byteLength(base64, "base64"));
  record.write(base64, "base64");
  // Node's decoder skips what it does not understand.
  if (record.toString("base64") !== base64) {
    throw keyDamaged(where, "its base64 has a wrong or missing character. Restore a backup");
  }
  return record;
}
