import type { Source } from "@sureword/core";
import { roundConfidence } from "../decimal.js";
import { fileStem } from "../file-name.js";
import { opening } from "../guards.js";
import type { ByteWriter } from "../write/byte-writer.js";
import { type LineReader, lineFormat } from "./line-format.js";
import { CONFIDENCE, END, type Rows, START } from "./rows.js";
import { type Scanner, SPACE, UNKNOWN } from "./scanner.js";

const BAR = 124;
const [EXCLAMATION_MARK, PERCENT, COMMA, FULL_STOP, QUESTION_MARK] = [33, 37, 44, 46, 63];

/** Rev's format: a header, then a token a line. Its words are the token column alone, and its segments are sentences. */
class NlpReader implements LineReader {
  private columns = 0;
  private speaker = -1;
  private start = -1;
  private finish = -1;
  private punctuation = -1;
  private confidence = -1;
  /** The open segment's first row, and the bytes of its speaker. */
  private opened = 0;
  private speakerFrom = 0;
  private speakerTo = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly rows: Rows,
  ) {}

  private readHeader(): void {
    const names = this.scanner.texts().map((name) => name.toLowerCase());
    if (names[0] !== "token") throw this.scanner.error('expected a header that opens with "token|speaker|ts|endTs"');
    this.columns = names.length;
    this.speaker = names.indexOf("speaker");
    this.start = names.indexOf("ts");
    this.finish = names.indexOf("endts");
    this.punctuation = names.indexOf("punctuation");
    this.confidence = names.indexOf("confidence");
    this.rows.open(fileStem(this.scanner.source.name));
  }

  readLine(): void {
    if (this.columns === 0) {
      this.readHeader();
      return;
    }
    const { scanner, speaker, punctuation } = this;
    const { from, to, bytes, count } = scanner;
    const needed = Math.max(speaker, this.start, this.finish, 1);
    if (count <= needed || count > this.columns)
      throw scanner.error(`expected ${this.columns} fields parted by "|", got ${count}`);
    if (speaker >= 0 && !scanner.same(from[speaker], to[speaker], this.speakerFrom, this.speakerTo)) {
      this.closeSegment();
      this.speakerFrom = from[speaker];
      this.speakerTo = to[speaker];
    }
    let wordFrom = from[0];
    for (let at = wordFrom; at <= to[0]; at++) {
      if (at < to[0] && bytes[at] > SPACE) continue;
      if (at > wordFrom) this.addWord(wordFrom, at);
      wordFrom = at + 1;
    }
    if (punctuation >= 0 && punctuation < count && to[punctuation] > from[punctuation]) this.readPunctuation();
  }

  private readPunctuation(): void {
    const { rows, punctuation } = this;
    const { bytes, from, to } = this.scanner;
    if (bytes[from[punctuation]] === PERCENT && rows.count > 0) {
      rows.tracks[0].percentAfter ??= [];
      rows.tracks[0].percentAfter.push(rows.count - 1);
    }
    const mark = bytes[to[punctuation] - 1];
    if (mark === FULL_STOP || mark === QUESTION_MARK) this.closeSegment();
  }

  /** Rev's own references have lines whose punctuation has slipped into a column of times. */
  private time(field: number, what: string): number {
    const { scanner } = this;
    if (field < 0) return UNKNOWN;
    const first = scanner.bytes[scanner.from[field]];
    const isMark = first === FULL_STOP || first === COMMA || first === QUESTION_MARK || first === EXCLAMATION_MARK;
    const isAlone = scanner.to[field] - scanner.from[field] === 1;
    return isMark && isAlone ? UNKNOWN : scanner.number(field, what);
  }

  private addWord(from: number, to: number): void {
    const { scanner, rows } = this;
    const row = rows.add(from, to);
    rows.numbers[START][row] = this.time(this.start, "start time");
    rows.numbers[END][row] = this.time(this.finish, "end time");
    rows.numbers[CONFIDENCE][row] = scanner.number(this.confidence, "confidence");
  }

  private closeSegment(): void {
    const { opened: from, rows } = this;
    if (rows.count === from) return;
    const speaker = this.scanner.slice(this.speakerFrom, this.speakerTo) || undefined;
    rows.tracks[0].segments.push({
      from,
      to: rows.count,
      start: rows.numbers[START][from],
      end: rows.numbers[END][rows.count - 1],
      speaker,
    });
    this.opened = rows.count;
  }

  end(): void {
    if (this.opened > 0 || this.speakerTo > this.speakerFrom) this.closeSegment();
  }

  writeLine(output: ByteWriter, confidence: number): void {
    const { bytes, from, to, count, line, lineFrom, lineTo } = this.scanner;
    const column = this.confidence < 0 ? this.columns : this.confidence;
    const present = column < count;
    const isHeader = line === this.rows.tracks[0].line;
    output.copy(bytes, lineFrom, present ? from[column] : to[count - 1]);
    for (let field = count; field <= column; field++) output.byte(BAR);
    if (isHeader) output.text(present ? this.scanner.text(column) : "confidence");
    else if (!Number.isNaN(confidence)) output.number(roundConfidence(confidence));
    output.copy(bytes, to[present ? column : count - 1], lineTo);
  }
}

export const nlp = lineFormat({
  name: "nlp",
  summary: "Rev .nlp: a token a line",
  separator: BAR,
  numbers: 3,
  idFromFileName: true,
  detect: (source: Source): boolean => /^(\xef\xbb\xbf)?\s*token *\|/i.test(opening(source.bytes, 64)),
  reader: (scanner: Scanner, rows: Rows): LineReader => new NlpReader(scanner, rows),
});
