/** Columns of up to this many bytes share a buffer, since a buffer of its own costs more than a short column's values. */
const SHORT = 512;
const SHARED_BYTES = 2 ** 15;

let shared = new ArrayBuffer(0);
let used = 0;

interface ColumnType<Column> {
  new (length: number): Column;
  new (buffer: ArrayBuffer, offset: number, length: number): Column;
  readonly BYTES_PER_ELEMENT: number;
}

/** A column of zeros, whose values take at most four bytes each. */
export function zeros<Column>(type: ColumnType<Column>, length: number): Column {
  const bytes = (length * type.BYTES_PER_ELEMENT + 3) & ~3;
  if (length * type.BYTES_PER_ELEMENT > SHORT) return new type(length);
  if (used + bytes > shared.byteLength) {
    shared = new ArrayBuffer(SHARED_BYTES);
    used = 0;
  }
  used += bytes;
  return new type(shared, used - bytes, length);
}
