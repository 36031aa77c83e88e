import { makeSource } from "@sureword/core";
import { expect, test } from "vitest";
import { FUZZ_TIMEOUT, fuzz } from "../../../../test/support/fuzz.js";
import { reviewExportFormat } from "../../src/review/export-format.js";
import { smallExport } from "./small-export.js";

test(
  "a damaged export is read soundly or refused as bad input",
  async () => {
    const samples = [JSON.stringify(smallExport("sample")), JSON.stringify(smallExport("doubt"), null, 1)];
    const counts = await fuzz(samples, (bytes) => {
      const source = makeSource("saved.json", bytes);
      reviewExportFormat.detect(source);
      for (const { words, segments } of reviewExportFormat.read(source, { role: "reference", warn() {} })) {
        expect(segments.at(-1)?.to ?? 0).toBe(words.length);
        expect([...words.start, ...words.end].filter((time) => Math.abs(time) === Infinity)).toEqual([]);
      }
    });
    expect(counts.read).toBeGreaterThan(0);
    expect(counts.refused).toBeGreaterThan(0);
  },
  FUZZ_TIMEOUT,
);
