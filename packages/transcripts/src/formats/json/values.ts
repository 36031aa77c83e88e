import { type FailureError, inputError } from "@sureword/core";
import { isMissing, parseDecimal, tidySeconds } from "../decimal.js";

/** A JSON object. The functions here read its values, and say what was expected when one is of another type. */
export type Node = Record<string, unknown>;

/** Opens a string that stands for a number which must be written back digit for digit. */
export const NUMBER_MARK = "\uF8FFnumber:";

export function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** True for a string of the user's, as against a marked number. */
export function isText(value: unknown): value is string {
  return typeof value === "string" && !value.startsWith(NUMBER_MARK);
}

function unmarked(text: string): string {
  return text.startsWith(NUMBER_MARK) ? text.slice(NUMBER_MARK.length) : text;
}

export function unexpected(wanted: string, key: string, value: unknown): FailureError {
  const shown = (JSON.stringify(value) ?? "nothing").replaceAll(NUMBER_MARK, "");
  return inputError(`expected ${wanted} in "${key}", got ${shown.length > 100 ? `${shown.slice(0, 100)}…` : shown}`);
}

/** The first of several spellings of a key that has a value, else the first that is there, else the first. */
export function keyOf(node: Node, keys: readonly string[]): string {
  if (keys.length === 1) return keys[0];
  for (const key of keys) if ((node[key] ?? null) !== null) return key;
  return keys.find((key) => node[key] === null) ?? keys[0];
}

/** An object that may be absent. */
export function childAt(node: Node, key: string): Node {
  const value = node[key];
  return isNode(value) ? value : {};
}

export function listAt(node: Node, ...keys: string[]): unknown[] {
  const key = keyOf(node, keys);
  const value = node[key] ?? [];
  if (Array.isArray(value)) return value;
  throw unexpected("a list", key, value);
}

export function nodesAt(node: Node, ...keys: string[]): Node[] {
  const list = listAt(node, ...keys);
  if (list.every(isNode)) return list;
  throw unexpected(
    "a list of objects",
    keyOf(node, keys),
    list.find((item) => !isNode(item)),
  );
}

/** For telling layouts apart, so it never throws. */
export function firstAt(node: Node, key: string): Node {
  const value = node[key];
  return Array.isArray(value) && isNode(value[0]) ? value[0] : {};
}

export function hasList(node: Node, ...keys: string[]): boolean {
  return keys.some((key) => Array.isArray(node[key]));
}

/** NaN where the value is absent. Some makers write numbers as strings. */
export function toNumber(value: unknown, key: string): number {
  if (typeof value === "number" && Math.abs(value) < 1e100) return value;
  if (value === undefined || value === null) return Number.NaN;
  const text = typeof value === "string" ? unmarked(value) : undefined;
  if (text !== undefined && (isMissing(text) || text.endsWith("Infinity"))) return Number.NaN;
  const number = parseDecimal(text ?? "");
  if (Math.abs(number) < 1e100) return number;
  throw unexpected("a number", key, value);
}

export function numberAt(node: Node, ...keys: string[]): number {
  const key = keyOf(node, keys);
  return toNumber(node[key], key);
}

export function secondsAt(node: Node, perSecond: number, key: string): number {
  const time = toNumber(node[key], key);
  return perSecond === 1 ? time : tidySeconds(time / perSecond);
}

/** A speaker, channel, language or id, which may be written as a number. */
export function toLabel(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value !== "" ? unmarked(value) : undefined;
}

export function labelAt(node: Node, ...keys: string[]): string | undefined {
  for (const key of keys) {
    const label = toLabel(node[key]);
    if (label !== undefined) return label;
  }
  return undefined;
}

/** Text that must be there, since passing over it would lose a word. */
export function textAt(node: Node, key: string): string {
  const value = node[key];
  const text = value === "" ? value : toLabel(value);
  if (text !== undefined) return text;
  throw unexpected("text", key, value === undefined ? node : value);
}
