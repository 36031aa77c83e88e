import { CORRECT, makeSource, UNJUDGED, WRONG } from "@sureword/core";
import { readTranscripts } from "@sureword/transcripts";
import { expect, test } from "vitest";
import { recordingsOf, registryWith } from "../../../../test/support/registry.js";
import { labelCorpus, reviewPlugin } from "../../src/index.js";
import { smallExport } from "./small-export.js";

const read = (text: string) =>
  readTranscripts(makeSource("saved.json", text), registryWith(reviewPlugin).formats, { role: "reference", warn() {} })
    .recordings;

test("only the words of checked stretches are judged", () => {
  const ctm = ["good", "mourning", "coffee", "</script>"].map(
    (word, index) => `talk A ${[0, 0.5, 2, 2.5][index]} 0.5 ${word} 0.9\n`,
  );
  const references = read(JSON.stringify(smallExport("sample"))).slice(0, 1);
  const { examples } = labelCorpus(recordingsOf("hyp.ctm", ctm.join("")), references, { normalize: "none", warn() {} });
  expect([...examples[0].labels]).toEqual([UNJUDGED, UNJUDGED, WRONG, CORRECT]);
});

test("an export reads the same after an editor has laid it out again", () => {
  const saved = smallExport("sample");
  const reordered = Object.fromEntries(Object.entries(saved).reverse());
  expect(read(`\uFEFF${JSON.stringify(reordered, null, 2).replaceAll("\n", "\r\n")}`)).toEqual(
    read(JSON.stringify(saved)),
  );
});

test("a damaged export is refused with the place of the damage", () => {
  const text = JSON.stringify(smallExport("sample")).replace('"checked":true', '"checked":"yes"');
  expect(() => read(text)).toThrow("recordings.0.segments.1.checked");
  expect(() => read(`// a note\n${JSON.stringify(smallExport("sample"))}`)).toThrow("damaged");
});
