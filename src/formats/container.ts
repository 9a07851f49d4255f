// What a key file holds, before anyone asks whether it is the kind of key they wanted.
import { decode, encode } from "@peculiar/utils/pem";
import { type AsnType, BitString, fromBER, Integer, ObjectIdentifier, OctetString, Sequence } from "asn1js";
import { isBytes } from "../check.ts";
import { MerklesigError } from "../errors.ts";
import { algorithmOf, foreignKey } from "./oids.ts";

/** Far above any certificate chain: an eight-level HSS signature is 70 KB. */
const MAX_KEY_FILE = 2 ** 20;
/** Nor is one DER value this long. The parser can take 700 bytes of memory for each byte of one. */
const MAX_DER_VALUE = 2 ** 17;
const MAX_OID_BYTES = 64;
export const NAMED_LABEL = "MERKLESIG PUBLIC KEY";

export type KeyInput = Uint8Array | string;
export type KeyFormat = "pem" | "der";

export type Item =
  | { kind: "spki" | "certificate" | "pkcs8"; oid: string; bytes: Uint8Array }
  | { kind: "named"; algorithm: string; bytes: Uint8Array }
  | { kind: "encrypted-pkcs8" | "store" };

export const invalidKey = (message: string, cause?: unknown) =>
  new MerklesigError("INVALID_KEY", message, cause ? { cause } : undefined);

/** The refusal of input that holds no key, with the cause where one can be told. */
export function unrecognised(input: KeyInput, wanted: string, otherwise: string): MerklesigError {
  if (input.length === 0) return invalidKey("The key file is empty.");
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  const cause = /^[A-Za-z\d+/=\s]{40,}$/.test(text)
    ? "It looks like base64 or hex without PEM's -----BEGIN and -----END lines: decode it first."
    : typeof input === "string"
      ? "Pass the file's contents, not its name. DER and raw keys must be bytes, not a string."
      : otherwise;
  return invalidKey(`This is not ${wanted}. ${cause}`);
}

export const isPublic = ({ kind }: Item) => kind === "spki" || kind === "certificate" || kind === "named";

/** The keys in a PEM or DER file; none if it is neither. */
export function readItems(input: KeyInput): Item[] {
  if (typeof input !== "string" && !isBytes(input)) {
    throw new MerklesigError("INVALID_ARGUMENT", "Pass the key file's contents as a string or a Uint8Array.");
  }
  if (input.length > MAX_KEY_FILE) {
    throw new MerklesigError("LIMIT_EXCEEDED", "This is over 1 MiB, so it is not a key file.");
  }
  const der = typeof input === "string" ? undefined : readDer(input);
  if (der) return [der];
  return readPem(tidy(typeof input === "string" ? input : new TextDecoder().decode(input)));
}

/** PEM is ASCII, with no backslash: so what shells, editors and secret stores do to it can be undone safely. */
const tidy = (text: string) =>
  text
    // The UTF-16 that PowerShell's `>` writes.
    .replaceAll("\0", "")
    .replace(/\r|\\[rn]/g, "\n")
    .replaceAll("\u00a0", " ")
    // Our header on a line of its own, even if the block was pasted as one line.
    .replace(/(Algorithm:) *(\S+)/g, "\n$1 $2\n\n");

function readPem(text: string): Item[] {
  let blocks: ReturnType<typeof decode>;
  try {
    blocks = decode(text);
  } catch (cause) {
    throw invalidKey("The PEM block is damaged: its contents are not base64. Copy the file again.", cause);
  }
  if (blocks.length === 0 && /^(ssh-|ecdsa-sha2-)/.test(text)) throw foreignKey("SSH");
  if (blocks.length === 0 && /(BEGIN|END) [A-Z ]{0,40}(KEY|CERTIFICATE)/.test(text)) {
    throw invalidKey("The PEM block lacks an intact -----BEGIN or -----END line. Copy the whole file again.");
  }
  return blocks.flatMap(({ label, data, headers }): Item[] => {
    if (label === NAMED_LABEL) {
      const algorithm = headers?.Algorithm;
      if (!algorithm) throw invalidKey("The key has lost its `Algorithm:` line. Copy the whole file again.");
      return [{ kind: "named", algorithm, bytes: data }];
    }
    if (label === "MERKLESIG PRIVATE KEY") return [{ kind: "store" }];
    if (/^(RSA|DSA|EC|OPENSSH) .*KEY$/.test(label)) throw foreignKey(label.split(" ")[0]);
    if (!/(KEY|CERTIFICATE)$/.test(label)) return [];
    const item = readDer(data);
    if (!item) throw invalidKey(`The ${label} block is damaged or cut short. Copy the whole file again.`);
    return [item];
  });
}

function parse(der: Uint8Array): AsnType | undefined {
  try {
    const { offset, result } = fromBER(der, { parseEmbedded: false, maxContentLength: MAX_DER_VALUE });
    // Editors and `echo` add a line ending; anything else after the value means that this is not DER.
    const whole = offset > 0 && der.subarray(offset).every((byte) => byte === 10 || byte === 13);
    return whole ? result : undefined;
  } catch {
    // asn1js throws on some malformed strings and times, and returns an error for the rest.
    return undefined;
  }
}

const fields = (node: AsnType | undefined) => (node instanceof Sequence ? node.valueBlock.value : []);

function oidIn(algorithmIdentifier: AsnType | undefined): string | undefined {
  const [oid] = fields(algorithmIdentifier);
  return oid instanceof ObjectIdentifier && oid.lenBlock.length <= MAX_OID_BYTES ? oid.getValue() : undefined;
}

/** RFC 5280 4.1: `SubjectPublicKeyInfo`. */
function readSpki(node: AsnType | undefined, kind: "spki" | "certificate"): Item | undefined {
  const [algorithm, key, ...rest] = fields(node);
  const oid = oidIn(algorithm);
  if (!oid || !(key instanceof BitString) || key.valueBlock.unusedBits || rest.length) return undefined;
  return { kind, oid, bytes: key.valueBlock.valueHexView };
}

function readDer(der: Uint8Array): Item | undefined {
  const root = parse(der);
  const [first, second, third] = fields(root);
  if (first instanceof Integer) {
    // RFC 5958 2: `OneAsymmetricKey`. RSA's and SEC 1's own structures start with an integer too.
    const oid = oidIn(second);
    if (oid && third instanceof OctetString)
      return { kind: "pkcs8", oid, bytes: third.valueBlock.valueHexView };
    if (second instanceof Integer || second instanceof OctetString) throw foreignKey("RSA, DSA or ECDSA");
    return undefined;
  }
  if (oidIn(first))
    return second instanceof OctetString ? { kind: "encrypted-pkcs8" } : readSpki(root, "spki");
  // A version 1 certificate leaves its version out, and starts at the serial number.
  const tbs = fields(first);
  return readSpki(tbs[tbs[0] instanceof Integer ? 5 : 6], "certificate");
}

/**
 * The key under an OID, without the OCTET STRING that pre-RFC tools put around it. Every raw key's length
 * is a multiple of four, and the wrapping adds two or three bytes, so no raw key is mistaken for a wrapped one.
 * @internal
 */
export function unwrap({ oid, bytes }: { oid: string; bytes: Uint8Array }) {
  const inner = bytes.length % 4 ? parse(bytes) : undefined;
  const raw = inner instanceof OctetString ? inner.valueBlock.valueHexView : bytes;
  return { algorithm: algorithmOf(oid), bytes: Uint8Array.from(raw) };
}

export function checkFormat(format: unknown): void {
  if (format !== "pem" && format !== "der") {
    throw new MerklesigError("INVALID_ARGUMENT", 'The format must be "pem" or "der".');
  }
}

/** An `AlgorithmIdentifier` without parameters, as both RFCs require. @internal */
export const algorithmIdentifier = (oid: string) =>
  new Sequence({ value: [new ObjectIdentifier({ value: oid })] });

/** @internal */
export function write(value: AsnType[], format: KeyFormat, label: string): string | Uint8Array {
  const der = new Uint8Array(new Sequence({ value }).toBER());
  return format === "der" ? der : encode(label, der);
}
