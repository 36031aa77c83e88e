import type { Recording, Source } from "@sureword/core";
import { Draft } from "../draft.js";
import { fileStem } from "../file-name.js";
import type { Header, Row } from "./sheet.js";

/** The rows of one recording and channel. */
export interface RowGroup {
  readonly index: number;
  readonly id: string;
  readonly channel?: string;
  readonly draft: Draft;
  readonly positions: number[];
}

/** Sorts a table's rows into recordings by their id and `channel`, with their `word`, `start` and `end`. */
export class RowGroups {
  private readonly byKey = new Map<string, RowGroup>();
  private current?: RowGroup;
  private words = 0;
  private interleaved = false;
  private readonly columns: Readonly<Record<"channel" | "word" | "start" | "end", number>>;

  constructor(
    private readonly source: Source,
    { names }: Header,
    private readonly idColumns: readonly number[],
  ) {
    const [channel, word, start, end] = ["channel", "word", "start", "end"].map((name) => names.indexOf(name));
    this.columns = { channel, word, start, end };
  }

  private open(id: string, channel: string | undefined, line: number): RowGroup {
    const key = JSON.stringify([id, channel]);
    const known = this.byKey.get(key);
    this.interleaved ||= known !== undefined;
    const index = this.byKey.size;
    const group = known ?? { index, id, channel, draft: new Draft(this.source.name, line), positions: [] };
    this.byKey.set(key, group);
    return group;
  }

  private groupOf(row: Row): RowGroup {
    const { columns } = this;
    const id = this.idColumns.map((column) => row.text(column)).join("-");
    if (id === "" && this.idColumns.length > 0) throw row.unexpected("a value", this.idColumns[0]);
    const channel = row.text(columns.channel) || undefined;
    if (this.current?.id !== id || this.current.channel !== channel) this.current = this.open(id, channel, row.line);
    return this.current;
  }

  /** Adds a row's word to its recording. */
  add(row: Row): RowGroup {
    const { word, start, end } = this.columns;
    const group = this.groupOf(row);
    group.draft.add(row.text(word), row.number(start), row.number(end));
    group.positions.push(this.words++);
    return group;
  }

  addWords(row: Row, words: readonly string[]): RowGroup {
    const group = this.groupOf(row);
    for (const word of words) {
      group.draft.add(word);
      group.positions.push(this.words++);
    }
    return group;
  }

  finish(format: string): Recording[] {
    const file = this.source.name;
    return Array.from(this.byKey.values(), ({ id, channel, draft, positions }) => ({
      ...draft.finish(),
      id: id || fileStem(file),
      channel,
      origin: {
        file,
        line: draft.line,
        format,
        idFromFileName: id === "",
        positions: this.interleaved && positions.length > 0 ? Uint32Array.from(positions) : undefined,
      },
    }));
  }
}
