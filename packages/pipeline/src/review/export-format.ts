import {
  type Format,
  inputError,
  makeWords,
  type Plugin,
  type ReadOptions,
  type Recording,
  type Segment,
  type Source,
} from "@sureword/core";
import * as v from "valibot";
import type { ExportedRecording, ReviewExport } from "./export.js";

const NAME: ReviewExport["format"] = "sureword-review";
const BIASED =
  "its stretches were chosen by doubt, so labels from them would bias a model; " +
  "check stretches chosen at random, from `sureword review --sample MINUTES`";

function parseExport(input: Source): Pick<ReviewExport, "order" | "recordings"> {
  const seconds = v.nullable(v.pipe(v.number(), v.finite()));
  const word = v.object({
    word: v.pipe(v.string(), v.nonEmpty()),
    attached: v.optional(v.boolean()),
    start: seconds,
    end: seconds,
  });
  const name = v.optional(v.string());
  const segment = v.object({ checked: v.boolean(), start: seconds, end: seconds, speaker: name, words: v.array(word) });
  const schema = v.object({
    format: v.literal(NAME),
    version: v.literal(1),
    order: v.picklist(["doubt", "sample"]),
    recordings: v.array(v.object({ id: v.string(), channel: name, language: name, segments: v.array(segment) })),
  });
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), input.text, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const place = v.getDotPath(issue);
  const cause = `${place === null ? "" : ` at ${place}`} (${issue.message.slice(0, 200)})`;
  throw inputError(`this review export is damaged${cause}; save it again from the page`, input.name);
}

function segmentsOf(exported: ExportedRecording, role: ReadOptions["role"]): Segment[] {
  let to = 0;
  return exported.segments.map(({ checked, start, end, speaker, words }): Segment => {
    const from = to;
    to += words.length;
    const ignored = role === "reference" && !checked;
    return { from, to, start: start ?? Number.NaN, end: end ?? Number.NaN, speaker, ignored };
  });
}

/** The review page's JSON export. As a reference it vouches only for what was checked. */
export const reviewExportFormat: Format = {
  name: NAME,
  summary: "The JSON that the review page saves",
  // The mark alone decides, so that a damaged export is refused and never read as plain text.
  detect({ bytes }: Source): boolean {
    const ends = String.fromCharCode(...bytes.subarray(0, 200), ...bytes.subarray(-200));
    return new RegExp(`"format"\\s*:\\s*"${NAME}"`).test(ends);
  },
  read(input: Source, { role }: ReadOptions): Recording[] {
    const { order, recordings } = parseExport(input);
    return recordings.map((exported): Recording => {
      const words = exported.segments.flatMap((segment) => segment.words);
      return {
        id: exported.id,
        channel: exported.channel,
        language: exported.language,
        words: makeWords(
          words.map(({ word }) => word),
          words.map(({ start }) => start ?? Number.NaN),
          words.map(({ end }) => end ?? Number.NaN),
        ),
        attached: new Set(words.flatMap(({ attached }, word) => (attached && word > 0 ? word : []))),
        scores: new Map(),
        segments: segmentsOf(exported, role),
        origin: { file: input.name, format: NAME },
        unfitForTraining: order === "doubt" ? BIASED : undefined,
      };
    });
  },
};

export const reviewPlugin: Plugin = { apiVersion: 1, name: "@sureword/pipeline", formats: [reviewExportFormat] };
