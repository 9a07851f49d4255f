// Option values as people type them. `Number("")` is 0 and `parseInt("1e3")` is 1, so neither will do.

export function integer(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error("It must be a whole number.");
  return Number(text);
}

export function exponent(text: string): number {
  if (!/^\d{1,2}$/.test(text)) throw new Error("It is a whole exponent: 20 means 2^20 tries.");
  return Number(text);
}

export function keyLocation(text: string): string {
  if (text.includes("-----BEGIN ")) throw new Error("It must name a file, or be - for standard input.");
  return text;
}

/** `1024`, `1,024`, `1_024` or `2^10`. */
export function largeCount(text: string): bigint {
  const exponent = text.match(/^2(?:\^|\*\*)(\d{1,3})$/)?.[1];
  if (exponent) return 1n << BigInt(exponent);
  if (!/^([1-9]\d{0,70}|[1-9]\d{0,2}([,_]\d{3}){1,23})$/.test(text)) {
    throw new Error("It must be a whole number above 0, such as 1024 or 2^10.");
  }
  return BigInt(text.replace(/[,_]/g, ""));
}

const SECONDS_IN = { s: 1, m: 60, h: 3600, d: 86400, w: 604800 };
const TIME = /^(\d{1,9}(?:\.\d+)?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?|w|weeks?)?$/;

export function seconds(text: string): number {
  const [, value, unit = "s"] = text.match(TIME) ?? [];
  if (!Number(value)) throw new Error("It must be a time, such as 90s, 10min, 8h or 2d.");
  return Number(value) * SECONDS_IN[unit[0] as keyof typeof SECONDS_IN];
}

export const oneOf =
  (...choices: string[]) =>
  (text: string) => {
    if (!choices.includes(text)) throw new Error(`Choose from ${choices.join(", ")}.`);
    return text;
  };
