/** Sizes past which input is refused. Each is far above real use. */
export const LIMITS = {
  /** A file that is held whole, after unzipping. V8's longest string is just under 512 MiB. */
  fileBytes: 500 * 2 ** 20,
  /** One line of a line-based format. A JSON line can hold a whole recording. */
  lineBytes: 128 * 2 ** 20,
  /** JSON values and alternations. */
  nesting: 100,
  /** About a hundred hours of speech. */
  wordsInRecording: 1_000_000,
  /** Cells of the table that aligns one stretch with alternations, optional words or fragments. */
  networkCells: 5e9,
} as const;
