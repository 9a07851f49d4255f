// Numbers, times and tables as text.

/** Lines of aligned columns: the first `textColumns` to the left, figures to the right. */
export function table(rows: string[][], textColumns = 1): string[] {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  return rows.map((row) =>
    row
      .map((cell, i) => (i < textColumns ? cell.padEnd(widths[i]) : cell.padStart(widths[i])))
      .join("  ")
      .trimEnd(),
  );
}

/** `toLocaleString` would cost more to start than a verification takes. */
export const count = (value: number | bigint) =>
  (typeof value === "number" ? Math.round(value) : value).toString().replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (value: number | bigint, noun: string) =>
  `${count(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;

const UNITS: [string, number][] = [
  ["year", 365.25 * 86400],
  ["day", 86400],
  ["h", 3600],
  ["min", 60],
  ["s", 1],
];

/** To two figures, which is all that an estimate is good for. */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ["ms", 0.001];
  const value = Number((seconds / size).toPrecision(2));
  return `${value < 10 ? value : count(value)} ${unit}${size >= 86400 && value !== 1 ? "s" : ""}`;
}

export const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString("hex");

/** A key's number of signatures, which is a power of two. */
export const capacity = (signatures: bigint) =>
  signatures <= 2n ** 20n ? count(signatures) : `2^${signatures.toString(2).length - 1}`;
