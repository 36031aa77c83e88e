import { encodeText, type InputFile, inputError, type Recording } from "@sureword/core";
import { ABSENT, ByteMap } from "@sureword/transcripts";
import { wholeLines } from "../text/lines.js";
import { parseNumber, Scanner } from "../text/scanner.js";
import type { LanguageModel } from "./model.js";
import { MISSING, ROOT } from "./ngrams.js";
import { extendHash, hashSpelling, Sieve } from "./sieve.js";

const BACKSLASH = 92;
const MOST_ORDER = 32;
/** Prose may come before `\data\`, but not this much. */
const MOST_PREAMBLE_LINES = 1000;
/** The format's stand-in for the logarithm of 0. */
const NEVER = -99;
const PREAMBLE = -1;
const COUNTS = 0;
const ENDED = -2;

function notArpa(file: string): Error {
  return inputError(
    "expected an ARPA language model, but found no \\data\\ line. A binary model must be turned into ARPA text first",
    file,
  );
}

function readLogarithm(scanner: Scanner, what: string, start: number, end: number): number {
  if (parseNumber(scanner.bytes, start, end) <= NEVER) return NEVER;
  const value = scanner.number(what, start, end);
  if (value < -NEVER) return value;
  throw scanner.unexpected(what, start, end);
}

/** Reads an ARPA file in runs of whole lines. With recordings, it keeps only the n-grams that they contain. */
class ArpaReader {
  /** The order being read, or one of the stages before and after. */
  private section = PREAMBLE;
  private readonly counts: number[] = [0];
  private seen = 0;
  /** The words whose longer n-grams are kept. */
  private readonly kept = new ByteMap();
  private readonly hashes = new Map<number, number>();
  private sieve: Sieve | undefined;

  constructor(
    private readonly model: LanguageModel,
    private readonly recordings: readonly Recording[] | undefined,
  ) {}

  read(scanner: Scanner): void {
    while (this.section !== ENDED && scanner.nextLine()) {
      if (this.section === PREAMBLE) this.readPreamble(scanner);
      else if (scanner.bytes[scanner.start] === BACKSLASH) this.readHeading(scanner);
      else if (this.section === COUNTS) this.readCount(scanner);
      else if (this.section === 1) this.readUnigram(scanner);
      else this.readNgram(scanner);
      if (this.sieve && this.section > 1) this.seen += this.sieve.skipUnwanted(scanner, this.section);
    }
  }

  finish(file: string): void {
    if (this.section === PREAMBLE) throw notArpa(file);
    if (this.section !== ENDED) throw inputError("this ARPA file is cut short: it has no \\end\\ line", file);
  }

  private readPreamble(scanner: Scanner): void {
    if (scanner.bytes[scanner.start] === BACKSLASH && scanner.text().toLowerCase() === "\\data\\")
      this.section = COUNTS;
    else if (scanner.line > MOST_PREAMBLE_LINES) throw notArpa(scanner.file);
  }

  private readCount(scanner: Scanner): void {
    const [, order, count] = /^ngram(\d+)=(\d+)$/i.exec(scanner.fields().join("")) ?? [];
    if (Number(order) !== this.counts.length) throw scanner.unexpected(`"ngram ${this.counts.length}=" and a count`);
    if (Number(order) > MOST_ORDER) throw scanner.error(`n-grams of more than ${MOST_ORDER} words are not read`);
    this.model.order = this.counts.push(Number(count)) - 1;
  }

  private readHeading(scanner: Scanner): void {
    const { section, counts, seen } = this;
    if (seen !== counts[section]) {
      throw scanner.error(`the header promises ${counts[section]} ${section}-grams, but there are ${seen}`);
    }
    const heading = scanner.text().toLowerCase();
    const mayEnd = section > 0 && counts.slice(section + 1).every((count) => count === 0);
    if (mayEnd && heading === "\\end\\") this.section = ENDED;
    else if (section < this.model.order && heading === `\\${section + 1}-grams:`) this.section++;
    else throw scanner.unexpected(mayEnd ? "\\end\\" : `\\${section + 1}-grams:`);
    this.seen = 0;
    if (this.section === 2) this.chooseNgrams();
  }

  private readUnigram(scanner: Scanner): void {
    const { model } = this;
    const { start, end } = scanner;
    if (!scanner.nextField()) throw scanner.error("expected a probability and a word");
    const entry = model.ngrams.findOrAdd(ROOT, model.addWord(scanner.text()));
    this.readValues(scanner, entry, start, end);
    const logProbability = model.ngrams.logProbability[entry];
    if (logProbability > NEVER) model.rarest = Math.min(model.rarest, logProbability);
    this.seen++;
  }

  private readNgram(scanner: Scanner): void {
    const { ngrams } = this.model;
    const { start, end, bytes } = scanner;
    this.seen++;
    let entry = ROOT;
    for (let place = 0; place < this.section; place++) {
      if (!scanner.nextField()) throw scanner.error(`expected a probability and ${this.section} words`);
      const word = this.kept.get(bytes, scanner.start, scanner.end);
      if (word === ABSENT) return;
      // Unigrams were added in the order of their words' numbers.
      if (place === 0) entry = word + 1;
      else entry = this.recordings ? ngrams.find(entry, word) : ngrams.findOrAdd(entry, word);
      if (entry === MISSING) return;
    }
    this.readValues(scanner, entry, start, end);
  }

  private readValues(scanner: Scanner, entry: number, start: number, end: number): void {
    const { ngrams } = this.model;
    ngrams.logProbability[entry] = readLogarithm(scanner, "a log-probability", start, end);
    if (!scanner.nextField()) return;
    ngrams.backoff[entry] = readLogarithm(scanner, "a back-off weight", scanner.start, scanner.end);
  }

  /** Gives a word's hash, and keeps the word the first time. */
  private keepWord(word: number): number {
    let hash = this.hashes.get(word);
    if (hash === undefined) {
      const spelling = encodeText(this.model.spellings[word]);
      hash = hashSpelling(spelling);
      this.kept.add(spelling, 0, spelling.length, word);
      this.hashes.set(word, hash);
    }
    return hash;
  }

  /** Makes an empty entry for each n-gram of a sentence, and adds the new ones' hashes to `wanted`. */
  private keepNgrams(tokens: readonly number[], wanted: number[]): void {
    const { ngrams, order } = this.model;
    const spellings = tokens.map((token) => (token === MISSING ? 0 : this.keepWord(token)));
    for (let first = 0; first < tokens.length; first++) {
      const last = Math.min(tokens.length, first + order);
      let entry = ROOT;
      let hash = 0;
      for (let at = first; at < last && tokens[at] !== MISSING; at++) {
        const { size } = ngrams;
        entry = ngrams.findOrAdd(entry, tokens[at]);
        hash = extendHash(hash, spellings[at]);
        if (ngrams.size > size) wanted.push(hash);
      }
    }
  }

  /** Decides which longer n-grams to keep, now that the model's words are known. */
  private chooseNgrams(): void {
    const { model, recordings } = this;
    if (!recordings) {
      for (const word of model.spellings.keys()) this.keepWord(word);
      return;
    }
    const wanted: number[] = [];
    for (const recording of recordings) {
      for (const { tokens } of model.sentences(recording)) this.keepNgrams(tokens, wanted);
    }
    this.sieve = new Sieve(wanted);
  }
}

export async function readArpa(file: InputFile, into: LanguageModel, recordings?: readonly Recording[]): Promise<void> {
  const reader = new ArpaReader(into, recordings);
  let line = 1;
  for await (const bytes of wholeLines(file)) {
    const scanner = new Scanner(bytes, file.name, line);
    reader.read(scanner);
    line = scanner.line;
  }
  reader.finish(file.name);
}
