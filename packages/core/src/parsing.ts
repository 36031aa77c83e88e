import { unknownName } from "./registry.js";

interface NumericOption {
  readonly help: string;
  readonly fallback: number;
  readonly range: readonly [least: number, most: number];
  readonly whole?: boolean;
}

function parseOption(name: string, { range: [least, most], whole }: NumericOption, value: unknown): number {
  const isNumber = typeof value === "number" && (!whole || Number.isInteger(value));
  if (isNumber && value >= least && value <= most) return value;
  const expected = `a ${whole ? "whole " : ""}number from ${least} to ${most}`;
  throw new Error(`expected option "${name}" to be ${expected}, got ${JSON.stringify(value)}`);
}

/** An aggregator's `optionHelp` and `parseOptions`, from one description of its options. */
export function numericOptions<Name extends string>(
  options: Readonly<Record<Name, NumericOption>>,
): { optionHelp: Record<string, string>; parseOptions(raw: unknown): Record<Name, number> } {
  const names = Object.keys(options) as Name[];
  return {
    optionHelp: Object.fromEntries(
      names.map((name) => [name, `${options[name].help} (default ${options[name].fallback})`]),
    ),
    parseOptions(raw: unknown): Record<Name, number> {
      const given: Record<string, unknown> = Object(raw);
      const stranger = Object.keys(given).find((name) => !names.includes(name as Name));
      if (stranger !== undefined) throw new Error(unknownName("option", stranger, names));
      const values = names.map((name) => [
        name,
        parseOption(name, options[name], given[name] ?? options[name].fallback),
      ]);
      return Object.fromEntries(values);
    },
  };
}

/** No fit gives a number this large, and a few of them multiplied would overflow. */
const LARGEST = 1e60;
const isSound = (value: unknown): boolean => typeof value === "number" && Math.abs(value) <= LARGEST;

/** Reads a list of finite numbers from a saved state. */
export function numbersIn(state: unknown, key: string, length?: number): number[] {
  const values: unknown = Object(state)[key];
  if (Array.isArray(values) && values.length === (length ?? values.length) && values.every(isSound)) {
    return values;
  }
  throw new Error(`expected "${key}" to be a list of ${length ?? "finite"} numbers`);
}

export function numberIn(state: unknown, key: string): number {
  const value: number = Object(state)[key];
  if (isSound(value)) return value;
  throw new Error(`expected "${key}" to be a number`);
}
