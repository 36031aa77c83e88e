import { unknownName } from "@sureword/core";
import * as v from "valibot";

/** Parses options or a saved state. Any key that `entries` lacks is refused. */
export function parseFields<Entries extends v.ObjectEntries>(
  noun: "option" | "state field",
  entries: Entries,
  raw: unknown,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const parsed = v.safeParse(v.object(entries), raw, { abortEarly: true });
  const stray = typeof raw === "object" && Object.keys(raw ?? {}).find((key) => !Object.hasOwn(entries, key));
  if (typeof stray === "string") throw new Error(unknownName(noun, stray, Object.keys(entries)));
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  throw new Error(path ? `${noun} ${path}: ${issue.message}` : `expected an object of ${noun}s, got ${issue.received}`);
}

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const message = (issue: v.BaseIssue<unknown>): string =>
    `expected a whole number from ${least} to ${most}, got ${issue.received}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

/** One number in [0, 1] for each input. */
export function sharePerInput(inputs: number): v.GenericSchema<number[]> {
  return v.pipe(v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1))), v.length(inputs));
}
