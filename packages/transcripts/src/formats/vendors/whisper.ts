import {
  divide,
  type Entry,
  entriesOf,
  type Layout,
  type Passage,
  type Reading,
  textFields,
  tupleEntry,
  type WordKeys,
  wordEntry,
} from "../json/layout.js";
import {
  childAt,
  firstAt,
  hasList,
  isNode,
  isText,
  keyOf,
  labelAt,
  listAt,
  type Node,
  nodesAt,
  numberAt,
  textAt,
  toNumber,
  unexpected,
} from "../json/values.js";

const SCORE_KEYS = ["probability", "confidence", "score"];
const WORD: WordKeys = { text: ["word", "text"], confidence: SCORE_KEYS, speaker: "speaker" };

/** By the key that the file's other words have, for a word with no score: WhisperX gives numerals none. */
const WORD_BY_USUAL_KEY: Readonly<Record<string, WordKeys>> = {
  probability: WORD,
  confidence: { ...WORD, confidence: ["confidence", "probability", "score"] },
  score: { ...WORD, confidence: ["score", "probability", "confidence"] },
};

function whisperWord(node: Node, usual: string): Entry {
  const entry = wordEntry(node, WORD_BY_USUAL_KEY[usual]);
  const scores = Number("probability" in node) + Number("confidence" in node) + Number("score" in node);
  if (scores < 2) return entry;
  const others = SCORE_KEYS.filter((key) => key !== usual && key in node);
  entry.scores = Object.fromEntries(others.map((key) => [`word-${key}`, numberAt(node, key)]));
  return entry;
}

/** Before version 1.1, faster-whisper's words are saved as `[start, end, word, probability]`. */
function tupleWord(tuple: unknown): Entry {
  if (!Array.isArray(tuple)) throw unexpected("[start, end, word, probability]", "words", tuple);
  const [start, end, word, probability] = tuple;
  return tupleEntry(tuple, { start, end, word, probability }, WORD);
}

const hasTuples = (segment: Node): boolean => Array.isArray(listAt(segment, "words")[0]);

/** Whisper also starts a word at a hyphen, apostrophe or decimal point. Only the missing space tells such a piece. */
function segmentWords(segment: Node, usual: string): Entry[] {
  const tuples = hasTuples(segment) ? listAt(segment, "words") : undefined;
  const words = tuples?.map((tuple): Node => ({ word: Object(tuple)[2] })) ?? nodesAt(segment, "words");
  const entries = tuples?.map(tupleWord) ?? words.map((word) => whisperWord(word, usual));
  const isBare = ({ word }: Node, place: number): boolean => place > 0 && typeof word === "string" && word[0] !== " ";
  const spelt = (): string => words.map(({ word }) => word).join("");
  if (!words.some(isBare) || spelt().trim() !== labelAt(segment, "text")?.trim()) return entries;
  for (const [place, word] of words.entries()) {
    entries[place].attached = isBare(word, place) && !String(words[place - 1].word).endsWith(" ");
  }
  return entries;
}

function segmentPassage(node: Node, usual: string): Passage {
  const [start, end] = listAt(node, "timestamp").map((time) => toNumber(time, "timestamp"));
  if (!hasList(node, "words")) textAt(node, "text");
  return {
    node,
    entries: (node.words ?? undefined) === undefined ? undefined : segmentWords(node, usual),
    texts: textFields(node, "text"),
    start: start ?? numberAt(node, "start"),
    end: end ?? numberAt(node, "end"),
    speaker: labelAt(node, "speaker"),
    scores: {
      avg_logprob: numberAt(node, "avg_logprob"),
      no_speech_prob: numberAt(node, "no_speech_prob"),
      compression_ratio: numberAt(node, "compression_ratio"),
      temperature: numberAt(node, "temperature"),
      "segment-confidence": numberAt(node, "confidence"),
    },
    afterCut(): void {
      // Token numbers cannot be matched to words without the model's vocabulary.
      if (hasList(node, "tokens")) node.tokens = [];
    },
  };
}

function usualKey(segments: readonly Node[]): string {
  for (const segment of segments) {
    if (hasTuples(segment)) break;
    const scored = nodesAt(segment, "words").find((word) => SCORE_KEYS.some((key) => key in word));
    if (scored) return keyOf(scored, SCORE_KEYS);
  }
  return "probability";
}

/** Transformers' `chunks` are single words under `return_timestamps="word"`, and their times are then the words' own. */
function wordChunks(passages: readonly Passage[]): Passage[] | undefined {
  if (!passages.every(({ node }) => node && hasList(node, "timestamp") && /^\s*\S+\s*$/.test(textAt(node, "text"))))
    return undefined;
  const entries = passages.map(({ node = {}, start = Number.NaN, end = Number.NaN }) => ({
    ...wordEntry(node, WORD),
    start,
    end,
  }));
  return [{ entries, unsegmented: true }];
}

function readWhisper(parts: readonly Node[]): Reading {
  const root = isSegment(parts[0]) ? { segments: parts } : parts[0];
  const segments = nodesAt(root, "segments", "chunks");
  const loose = nodesAt(root, "words", "word_segments");
  const inSegments = segments.some((segment) => listAt(segment, "words").length > 0);
  const usual = usualKey(inSegments ? segments : [{ words: loose }]);
  const looseEntries = (): Entry[] => loose.map((word) => whisperWord(word, usual));
  let passages = segments.map((segment) => segmentPassage(segment, usual));
  // OpenAI's API lists the words apart from the segments.
  if (!inSegments && loose.length > 0) {
    passages =
      segments.length > 0 ? divide(looseEntries(), passages) : [{ entries: looseEntries(), unsegmented: true }];
  } else if (segments.length > 0) passages = wordChunks(passages) ?? passages;
  const original = childAt(root, "ori_dict");
  return {
    passages: passages.length > 0 ? passages : [{ texts: textFields(root, "text"), unsegmented: true }],
    texts: passages.length > 0 ? textFields(root, "text") : [],
    language: labelAt(root, "language", "detected_language"),
    // WhisperX's score comes from its aligner, and means something else.
    vendor: usual === "score" ? "whisperx" : undefined,
    copies(): Passage[][] {
      const earlier = nodesAt(original, "segments").map((segment) => segmentPassage(segment, usual));
      const whole = { entries: entriesOf(earlier), texts: textFields(original, "text") };
      return [[{ entries: inSegments ? looseEntries() : [] }], [...earlier, whole]];
    },
  };
}

function isSegment(node: Node): boolean {
  const isTimed = "start" in node && "end" in node && typeof node.text === "string" && !hasList(node, "segments");
  const isWord = "confidence" in node && !hasList(node, "words", "tokens") && !/\S\s+\S/.test(String(node.text));
  return (
    isTimed &&
    !isWord &&
    !isText(node.id) &&
    !("utt_id" in node || "utterance_id" in node) &&
    !("audio_filepath" in node || "pred_text" in node) &&
    !("conf" in firstAt(node, "words"))
  );
}

export const whisper: Layout = {
  name: "whisper",
  summary:
    "openai-whisper, faster-whisper, stable-ts, whisper-timestamped, WhisperX, Transformers, OpenAI's verbose_json",
  vendor: "whisper",
  hint: "run Whisper with --word_timestamps True (word_timestamps=True in Python); OpenAI's whisper-1 API gives none",
  matches: (node) =>
    (hasList(node, "segments") && !("pred_text" in node)) ||
    hasList(node, "word_segments") ||
    hasList(firstAt(node, "chunks"), "timestamp") ||
    (hasList(node, "words") &&
      isNode(listAt(node, "words")[0]) &&
      "word" in firstAt(node, "words") &&
      !("audio_filepath" in node || "pred_text" in node)) ||
    isSegment(node),
  isFragment: isSegment,
  read: readWhisper,
};
