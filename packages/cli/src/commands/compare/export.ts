import { wordAt } from "@sureword/core";
import { type MeasuredCorpus, PARTS } from "@sureword/pipeline";
import { textCell } from "@sureword/transcripts";

/**
 * Each row's id. A table has one speaker and one part for an id, so the channels of a recording, and the stretches of
 * one that was cut into several groups, are told apart by a suffix.
 */
function rowIds({ table, recordings, recordingOfRow }: MeasuredCorpus): string[] {
  const pieces = new Map<string, number>();
  const numbers = Array.from(recordingOfRow, (recording, row) => {
    const { id } = recordings[recording];
    const goesOn = recording === recordingOfRow[row - 1] && table.groups[row] === table.groups[row - 1];
    if (!goesOn) pieces.set(id, (pieces.get(id) ?? 0) + 1);
    return pieces.get(id);
  });
  return numbers.map((number, row) => {
    const { id } = recordings[recordingOfRow[row]];
    return pieces.get(id) === 1 ? id : `${id}#${number}`;
  });
}

/** The judged words with their raw measures at full precision, so that `--table` repeats the comparison exactly. */
export function tableCsv(measured: MeasuredCorpus, withParts: boolean): string {
  const { table, parts, recordings, recordingOfRow, wordOfRow } = measured;
  const head = ["id", "word", "speaker", ...(withParts ? ["part"] : []), "correct", ...table.names].map(textCell);
  const rows = rowIds(measured).map((id, row) => [
    textCell(id),
    textCell(wordAt(recordings[recordingOfRow[row]].words, wordOfRow[row])),
    `group-${table.groups[row] + 1}`,
    ...(withParts ? [PARTS[parts[row]]] : []),
    table.correct[row],
    ...table.columns.map((column) => (Number.isNaN(column[row]) ? "" : column[row])),
  ]);
  return [head, ...rows].map((cells) => `${cells.join(",")}\n`).join("");
}
