import type { Alternative } from "@sureword/core";
import { splitWords } from "../draft.js";
import {
  divide,
  type Entry,
  type Layout,
  type Passage,
  type ReadContext,
  type Reading,
  type TextField,
  textFields,
  type WordKeys,
  wordEntry,
} from "../json/layout.js";
import {
  childAt,
  hasList,
  isNode,
  isText,
  labelAt,
  listAt,
  type Node,
  nodesAt,
  numberAt,
  toNumber,
} from "../json/values.js";
import { entriesOfText, withConfidenceList } from "../json/word-lists.js";
import { manifestText, otherEntries } from "./manifest-fields.js";

const WORD: WordKeys = {
  text: ["word", "text"],
  confidence: ["confidence", "probability", "score"],
  start: ["start", "start_time"],
  end: ["end", "end_time"],
  speaker: "speaker",
};

/** `transcribe_speech.py` writes `word`, and a Hypothesis has `timestamp.word`. Offsets alone count frames, not seconds. */
function recognisedEntries(node: Node, field: TextField): Entry[] {
  const holder = [childAt(node, "timestamp"), childAt(node, "timestamps")].find((one) => hasList(one, "word")) ?? node;
  const listed = listAt(holder, "word", "words", "timestamps_word").filter(isNode);
  return listed.length > 0
    ? withConfidenceList(
        field[0],
        listed.map((word) => wordEntry(word, WORD)),
      )
    : entriesOfText(...field);
}

/** `beams` holds pairs of a text and its score, the best first. */
function beamsOf(node: Node): Alternative[] | undefined {
  const beams = listAt(node, "beams").filter(
    (beam): beam is [string, unknown] => Array.isArray(beam) && isText(beam[0]),
  );
  return beams.length > 1
    ? beams.slice(1).map(([text, score]) => ({ words: splitWords(text), score: toNumber(score, "beams") }))
    : undefined;
}

const known = (value: number): number | undefined => (Number.isNaN(value) ? undefined : value);

function readNemo([node]: readonly Node[], context: ReadContext): Reading {
  const { field, isRecognised, reference } = manifestText(node, context);
  const path = labelAt(node, "audio_filepath", "audio_file");
  const offset = known(numberAt(node, "offset"));
  const duration = known(numberAt(node, "duration"));
  const entries = isRecognised ? recognisedEntries(node, field) : otherEntries(field);
  const score = (key: string): number => (isRecognised && !hasList(node, key) ? numberAt(node, key) : Number.NaN);
  const passage: Passage = {
    entries,
    texts: [field],
    start: duration === undefined ? undefined : 0,
    end: duration,
    alternatives: isRecognised ? beamsOf(node) : undefined,
    scores: { "segment-confidence": score("confidence"), "segment-score": score("score") },
  };
  const sentences = (): Passage[] =>
    (isRecognised && hasList(node, "segment") ? nodesAt(node, "segment") : []).map((one) => ({
      node: one,
      start: numberAt(one, "start"),
      texts: textFields(one, "segment"),
    }));
  return {
    passages: [passage],
    copies: () => [divide(entries, sentences())],
    id: path === undefined || !offset ? path : `${path}@${offset}`,
    audio: path === undefined ? undefined : { path, offset, duration },
    speaker: labelAt(node, "speaker", "speaker_id"),
    language: labelAt(node, "lang", "language", "pred_lang", "target_lang"),
    reference,
  };
}

export const nemo: Layout = {
  name: "nemo",
  summary: "NeMo manifests, and any JSON or JSON Lines with a `text`",
  hint: "have NeMo keep them (confidence_cfg.preserve_word_confidence=true), and write each hypothesis's word_confidence in its line",
  isManifest: true,
  matches: (node) => "audio_filepath" in node || "pred_text" in node || isText(node.text),
  read: readNemo,
};
