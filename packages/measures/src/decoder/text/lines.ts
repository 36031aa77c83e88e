import { type InputFile, inputError, LIMITS } from "@sureword/core";
import { NEWLINE } from "./scanner.js";

function join(pieces: readonly Uint8Array[], length: number): Uint8Array {
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** A file that may be too large to hold, in runs of whole lines. */
export async function* wholeLines(file: InputFile): AsyncIterable<Uint8Array> {
  let pieces: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of file.chunks()) {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      yield join([...pieces, chunk.subarray(0, end)], length + end);
      pieces = [];
      length = 0;
    }
    pieces.push(chunk.subarray(end));
    length += chunk.length - end;
    if (length > LIMITS.lineBytes) throw inputError(`a line passes the limit of ${LIMITS.lineBytes} bytes`, file.name);
  }
  yield join(pieces, length);
}
