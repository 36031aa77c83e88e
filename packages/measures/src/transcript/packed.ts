import { decodeText, encodeText, oncePer } from "@sureword/core";

/**
 * A state's large tables are strings with two characters for each whole number. They are read where they lie, so a
 * model opens in the time that it takes to copy them. The digits are the 57 characters from `#` to `[`.
 */
export type Packed = Uint8Array;

const [ZERO, BASE] = [35, 57];
export const PACKED_LIMIT = (BASE * BASE - 1) / 2;

/** Rounds each value times `scale`, and holds it within the limit on either side of 0. */
export function pack(values: ArrayLike<number>, scale: number): string {
  const digits = new Uint8Array(2 * values.length);
  for (let at = 0; at < values.length; at++) {
    const whole = PACKED_LIMIT + Math.max(-PACKED_LIMIT, Math.min(PACKED_LIMIT, Math.round(values[at] * scale)));
    digits[2 * at] = ZERO + Math.floor(whole / BASE);
    digits[2 * at + 1] = ZERO + (whole % BASE);
  }
  return decodeText(digits);
}

export function packedAt(digits: Packed, at: number): number {
  return digits[2 * at] * BASE + digits[2 * at + 1] - (ZERO * BASE + ZERO + PACKED_LIMIT);
}

export const tableOf = oncePer(({ table }: { readonly table: string }): Packed => encodeText(table));

export function tableIn(state: unknown, length: number): string {
  const { table } = Object(state);
  if (typeof table === "string" && table.length === 2 * length && !/[^#-[]/.test(table)) return table;
  throw new Error(`expected "table" to be ${length} packed numbers`);
}
