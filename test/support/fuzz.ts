import { describeFailure, seededRandom, toFailure } from "../../packages/core/src/index.js";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
/** Pass this as the test's timeout. */
export const FUZZ_TIMEOUT = (seconds + 120) * 1000;

const AWKWARD = [
  ...["", " ", "\t", "\n", "\r\n", "\0", "\uFEFF", "é", "語", "__proto__", "constructor", "../"],
  ...["NaN", "Infinity", "-1", "0", "0.5", "1e999", "-1e308", "4294967296", "99999999999999999999"],
  ...["null", "true", "[]", "{}", '""', '"', "{", "}", "[", "]", "(", ")", "<", ">", ",", ";", ":", "=", "/", "\\"],
];

type Pick = (count: number) => number;

function replacePiece(text: string, pattern: RegExp, pick: Pick, by: (piece: string, other: string) => string) {
  const pieces = [...text.matchAll(pattern)];
  if (pieces.length === 0) return text;
  const { 0: piece, index } = pieces[pick(pieces.length)];
  return text.slice(0, index) + by(piece, pieces[pick(pieces.length)][0]) + text.slice(index + piece.length);
}

const awkward = (pick: Pick) => Buffer.from(AWKWARD[pick(AWKWARD.length)]).toString("latin1");
const LINE = /.*\n/g;
const FIELD = /[^\s,:;=|{}[\]]+/g;
const INNERMOST = /\{[^{}]*\}|\[[^[\]]*\]/g;

// Bytes travel as Latin-1 text, so that every mutation can be a string operation.
const MUTATIONS: ((text: string, pick: Pick, at: number) => string)[] = [
  (text, _pick, at) => text.slice(0, at),
  (text, pick, at) => text.slice(0, at) + String.fromCharCode(pick(256)) + text.slice(at + 1),
  (text, pick, at) => text.slice(0, at) + text.slice(at + 1 + pick(40)),
  (text, pick, at) => text.slice(0, at) + awkward(pick) + text.slice(at),
  (text, pick) => replacePiece(text, LINE, pick, () => ""),
  (text, pick) => replacePiece(text, LINE, pick, (line, other) => line + other),
  (text, pick) => replacePiece(text, FIELD, pick, () => awkward(pick)),
  (text, pick) => replacePiece(text, FIELD, pick, () => awkward(pick)),
  (text, pick) => replacePiece(text, FIELD, pick, (_field, other) => other),
  (text, pick) => replacePiece(text, INNERMOST, pick, (_value, other) => (pick(2) ? other : awkward(pick))),
];

function mutate(sample: string | Uint8Array, pick: Pick): Uint8Array {
  let text = Buffer.from(sample).toString("latin1");
  for (let count = 1 + pick(3); count > 0; count--) {
    text = MUTATIONS[pick(MUTATIONS.length)](text, pick, pick(text.length + 1));
  }
  return new Uint8Array(Buffer.from(text, "latin1"));
}

/**
 * Feeds `check` mutated and truncated copies of the samples. It must return, or throw an input or usage error.
 * Runs a few hundred seeded inputs, or for FUZZ_SECONDS. Gives the numbers of inputs read and refused.
 */
export async function fuzz(samples: (string | Uint8Array)[], check: (bytes: Uint8Array) => unknown, runs = 300) {
  const random = seededRandom(Number(process.env.FUZZ_SEED ?? 1));
  const pick = (count: number) => Math.floor(random() * count);
  const until = Date.now() + seconds * 1000;
  const counts = { read: 0, refused: 0 };
  for (let run = 0; run < runs || Date.now() < until; run++) {
    const bytes = mutate(samples[run % samples.length], pick);
    try {
      await check(bytes);
      counts.read++;
    } catch (thrown) {
      const failure = toFailure(thrown);
      counts.refused++;
      if (failure.kind === "input" || failure.kind === "usage") continue;
      const shown = JSON.stringify(Buffer.from(bytes).toString().slice(0, 3000));
      throw new Error(`input ${run} gave "${describeFailure(failure)}": ${shown}`, { cause: thrown });
    }
  }
  if (seconds > 0) console.log(`fuzzed for ${seconds} s`, counts);
  return counts;
}
