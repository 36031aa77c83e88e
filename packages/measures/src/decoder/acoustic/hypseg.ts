import { type InputFile, inputError } from "@sureword/core";
import { wholeLines } from "../text/lines.js";
import { Scanner } from "../text/scanner.js";
import type { Vocabulary } from "../text/vocabulary.js";
import { utteranceKey } from "../utterances.js";

/** One pass's path through an utterance: words or phones, silences included. */
export interface Segmentation {
  readonly id: string;
  readonly tokens: Uint32Array;
  /** Segment `n` spans the frames from `edges[n]` up to `edges[n + 1]`. */
  readonly edges: Uint32Array;
  /** Acoustic log-likelihoods, as natural logarithms. */
  readonly scores: Float64Array;
}

const LOG_BASE = 1.0001;
/** PocketSphinx's word search multiplies its scores by this, and its phone loop does not. */
const SHIFT = 1024;

function readLine(scanner: Scanner, vocabulary: Vocabulary): Segmentation {
  const id = scanner.text();
  for (const label of "STAL") {
    if (!scanner.nextField() || scanner.text() !== label) {
      throw scanner.unexpected(
        `"${label}" of a Sphinx hypseg line, which opens "id S 0 T total A acoustic L language"`,
      );
    }
    scanner.nextField();
  }
  const tokens: number[] = [];
  const edges: number[] = [];
  const scores: number[] = [];
  for (;;) {
    scanner.nextField();
    const frame = scanner.wholeNumber("a frame's number");
    if (frame < (edges.at(-1) ?? 0)) throw scanner.error(`frame ${frame} comes after frame ${edges.at(-1)}`);
    edges.push(frame);
    if (!scanner.nextField()) break;
    scores.push(scanner.number("an acoustic score"));
    scanner.nextField();
    scanner.number("a language score");
    if (!scanner.nextField()) throw scanner.unexpected("a word or phone");
    tokens.push(vocabulary.ofBytes(scanner.bytes, scanner.start, scanner.end));
  }
  return { id, tokens: Uint32Array.from(tokens), edges: Uint32Array.from(edges), scores: Float64Array.from(scores) };
}

/** Sphinx's `-hypseg` files, by utterance. With `wanted`, only those utterances and the first are kept. */
export async function readHypseg(
  files: readonly InputFile[],
  vocabulary: Vocabulary,
  wanted?: ReadonlySet<string>,
): Promise<Map<string, Segmentation>> {
  const byKey = new Map<string, Segmentation>();
  for (const file of files) {
    const kept: Segmentation[] = [];
    let isShifted = true;
    let line = 1;
    for await (const bytes of wholeLines(file)) {
      const scanner = new Scanner(bytes, file.name, line);
      while (scanner.nextLine()) {
        const segmentation = readLine(scanner, vocabulary);
        const key = utteranceKey(segmentation.id);
        if (byKey.has(key)) throw scanner.error(`"${segmentation.id}" is given twice`);
        isShifted &&= segmentation.scores.every((score) => score % SHIFT === 0);
        if (wanted && !wanted.has(key) && kept.length > 0) continue;
        byKey.set(key, segmentation);
        kept.push(segmentation);
      }
      line = scanner.line;
    }
    if (kept.length === 0) throw inputError("expected a Sphinx hypseg file, but it is empty", file.name);
    const unit = Math.log(LOG_BASE) / (isShifted ? SHIFT : 1);
    for (const { scores } of kept) for (let segment = 0; segment < scores.length; segment++) scores[segment] *= unit;
  }
  return byKey;
}
