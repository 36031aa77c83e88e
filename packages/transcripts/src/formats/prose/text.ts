import type { Format, Recording, Revision, Source } from "@sureword/core";
import { Draft } from "../draft.js";
import { namedAfterFile } from "../file-name.js";
import { checkedText } from "../guards.js";
import { refuseConfidences, requireFit } from "../revisions.js";

/** One recording, with a segment for each paragraph, since a speaker's name can open one. */
export function readParagraphs(source: Source, format: string, text: string): Recording[] {
  const draft = new Draft(source.name);
  for (const [paragraph] of text.matchAll(/[^\r\n]+/g)) {
    draft.addText(paragraph);
    draft.closeSegment();
  }
  return [{ ...draft.finish(), ...namedAfterFile(source, format) }];
}

function writeBack(source: Source, revisions: readonly Revision[]): string | Uint8Array {
  refuseConfidences(source, "text", revisions);
  const keep = revisions[0]?.keep;
  if (!keep) return source.bytes;
  let word = 0;
  const kept = source.text.replace(/([^\r\n]+)(\r\n?|\n|$)/g, (whole: string, line: string, ending: string) => {
    const from = word;
    const rest = line.replace(/\S+\s*/g, (written) => (keep[word++] ? written : ""));
    if (rest === line) return whole;
    return keep.subarray(from, word).includes(1) ? rest.trimEnd() + ending : "";
  });
  requireFit(source, revisions, [word]);
  return kept;
}

export const plainText: Format = {
  name: "text",
  summary: "Plain text: one recording a file",
  detect: () => true,
  read: (source) => readParagraphs(source, "text", checkedText(source)),
  writeBack,
};
