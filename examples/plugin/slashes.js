import { inputError, makeWords } from "@sureword/core";

const HEADER = "#slashes";

/** @type {(token: string, file: string, line: number) => { word: string, confidence: number }} */
function readToken(token, file, line) {
  const [, word, confidence] = /^(.+)\/([01](?:\.\d+)?)$/.exec(token) ?? [];
  if (word === undefined) throw inputError(`expected WORD/CONFIDENCE, got "${token}"`, file, line);
  return { word, confidence: Number(confidence) };
}

/**
 * A made-up format: a header line, and then lines such as `call-1 hello/0.98 word/0.41`.
 * @type {import("@sureword/core").Format}
 */
export const slashes = {
  name: "slashes",
  summary: "An id and then WORD/CONFIDENCE pairs, a recording a line",
  detect: (source) => String.fromCharCode(...source.bytes.subarray(0, HEADER.length)) === HEADER,
  *read({ text, name: file, firstLine }) {
    for (const [index, content] of text.split("\n").entries()) {
      const [id, ...rest] = content.trim().split(/\s+/);
      if (id === "" || id === HEADER) continue;
      const line = firstLine + index;
      const tokens = rest.map((token) => readToken(token, file, line));
      yield {
        id,
        words: makeWords(tokens.map(({ word }) => word)),
        scores: new Map([["confidence", Float64Array.from(tokens, ({ confidence }) => confidence)]]),
        segments: [],
        origin: { file, line, format: "slashes" },
      };
    }
  },
};
