import { NUMBER_MARK } from "./values.js";

export const QUOTE = 34;
const [MINUS, ZERO, NINE, LETTER_I, LETTER_N, BACKSLASH] = [45, 48, 57, 73, 78, 92];

/** The end of the string that opens at `from`. */
export function stringEnd(text: string, from: number): number {
  let at = from + 1;
  for (; at < text.length && text.charCodeAt(at) !== QUOTE; at++) if (text.charCodeAt(at) === BACKSLASH) at++;
  return at;
}

/** A number short enough, and plain enough, that JavaScript is sure to print it as it stands. */
const PLAIN_NUMBER = /(?:0|-?[1-9]\d{0,6}|-?(?:0(?!\.0{6})|[1-9]\d{0,6})\.\d{0,7}[1-9])(?![\d.eE])/y;
const NUMBER = /NaN|-?Infinity|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;

/** Parses so that `printExactly` gives each number back as it was written: long integers, `1.0`, and Python's `NaN`. */
export function parseExactly(text: string): unknown {
  let marked = "";
  let copied = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = stringEnd(text, at);
    if (!(code >= ZERO && code <= NINE) && code !== MINUS && code !== LETTER_N && code !== LETTER_I) continue;
    PLAIN_NUMBER.lastIndex = NUMBER.lastIndex = at;
    if (PLAIN_NUMBER.test(text)) at = PLAIN_NUMBER.lastIndex - 1;
    else if (NUMBER.test(text)) {
      const token = text.slice(at, NUMBER.lastIndex);
      if (String(Number(token)) !== token || !Number.isFinite(Number(token))) {
        marked += `${text.slice(copied, at)}"${NUMBER_MARK}${token}"`;
        copied = NUMBER.lastIndex;
      }
      at = NUMBER.lastIndex - 1;
    }
  }
  return JSON.parse(marked + text.slice(copied));
}

const MARKED = new RegExp(`"${NUMBER_MARK}([-+.\\w]+)"`, "g");

export function printExactly(value: unknown, removed: ReadonlySet<unknown>, indent: string): string {
  const without = (_key: string, item: unknown): unknown =>
    Array.isArray(item) ? item.filter((one) => !removed.has(one)) : item;
  const printed = JSON.stringify(value, removed.size > 0 ? without : undefined, indent);
  return printed.replace(MARKED, "$1");
}
