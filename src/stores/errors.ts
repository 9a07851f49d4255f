/** What goes wrong in the same way in every store. */
import { MerklesigError } from "../errors.ts";

export const keyExists = (where: string) =>
  new MerklesigError(
    "KEY_EXISTS",
    `${where} already exists, and a key is never overwritten. Choose another.`,
  );

export const keyNotFound = (where: string) =>
  new MerklesigError("KEY_NOT_FOUND", `${where} does not exist. Check the name, or generate the key first.`);

export const keyDamaged = (where: string, why: string) =>
  new MerklesigError("KEY_DAMAGED", `${where} cannot be used: ${why}.`);

/**
 * Runs a store's I/O, and reports the platform's errors as STORE_FAILED.
 * What a function wrapped in `callers` throws is the caller's own, and passes unchanged.
 */
export async function attempt<T>(
  action: string,
  run: (callers: <A, R>(callback: (argument: A) => R) => (argument: A) => R) => Promise<T>,
): Promise<T> {
  let thrown: unknown;
  try {
    return await run((callback) => (argument) => {
      try {
        return callback(argument);
      } catch (error) {
        thrown = error;
        throw error;
      }
    });
  } catch (cause) {
    if (cause === thrown || cause instanceof MerklesigError) throw cause;
    // A refused connection to a host with two addresses has a code and no message.
    const { message, code } = cause as Error & { code?: string };
    throw new MerklesigError("STORE_FAILED", `Could not ${action}: ${message || code}`, { cause });
  }
}
