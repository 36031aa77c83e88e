import {
  type Entry,
  type Layout,
  type Passage,
  type ReadContext,
  type Reading,
  spellConfidence,
  textFields,
} from "../json/layout.js";
import { bytesOf, type Token, wordsOfTokens } from "../json/tokens.js";
import { childAt, hasList, labelAt, type Node, nodesAt, numberAt, secondsAt, textAt } from "../json/values.js";
import { entriesOfText } from "../json/word-lists.js";

function span(node: Node): { start: number; end: number } {
  const offsets = childAt(node, "offsets");
  return { start: secondsAt(offsets, 1000, "from"), end: secondsAt(offsets, 1000, "to") };
}

function spokenTokens(segment: Node): Node[] {
  return nodesAt(segment, "tokens").filter((token) => !/^(\[_[\w-]+\]|<\|.*\|>)$/.test(textAt(token, "text")));
}

function readWhisperCpp([root]: readonly Node[], { bytewise }: ReadContext): Reading {
  const segments = nodesAt(root, "transcription");
  const segmentOf = new Map<unknown, number>();
  const tokens = segments.flatMap((segment, place) =>
    spokenTokens(segment).map((node): Token => {
      segmentOf.set(node, place);
      const write = (confidence: number): void => {
        node.p = spellConfidence(confidence);
      };
      return {
        bytes: bytesOf(textAt(node, "text"), bytewise),
        probability: numberAt(node, "p"),
        ...span(node),
        node,
        write,
      };
    }),
  );
  // A word can run on into the next segment, and belongs to the one in which it starts.
  const starting = segments.map((): Entry[] => []);
  const entryOf = new Map<unknown, Entry>();
  for (const entry of wordsOfTokens(tokens)) {
    starting[segmentOf.get(entry.nodes[0]) ?? 0].push(entry);
    for (const node of entry.nodes) entryOf.set(node, entry);
  }
  const facts = (segment: Node): Passage => ({ ...span(segment), speaker: labelAt(segment, "speaker") });
  const fromText = (segment: Node): Passage => {
    const entries = entriesOfText(segment, "text", { bytewise });
    // With --max-len 1 each segment is a word, and its times are the word's.
    const timed = entries.length === 1 ? [{ ...entries[0], ...span(segment) }] : entries;
    return { ...facts(segment), node: segment, entries: timed, texts: textFields(segment, "text"), shared: true };
  };
  const respelt = (segment: Node): Passage => ({
    node: segment,
    entries: spokenTokens(segment).flatMap((token) => entryOf.get(token) ?? []),
    afterCut(isKept: (entry: Entry) => boolean): void {
      const kept = spokenTokens(segment).filter((token) =>
        [entryOf.get(token)].every((entry) => !entry || isKept(entry)),
      );
      segment.text = kept.map((token) => textAt(token, "text")).join("");
    },
  });
  const hasTokens = (segment: Node): boolean => nodesAt(segment, "tokens").length > 0;
  return {
    passages: segments.map((segment, place) =>
      hasTokens(segment) ? { ...facts(segment), entries: starting[place] } : fromText(segment),
    ),
    copies: () => [segments.filter(hasTokens).map(respelt)],
    language: labelAt(childAt(root, "result"), "language"),
  };
}

export const whisperCpp: Layout = {
  name: "whisper-cpp",
  summary: "whisper.cpp JSON, with or without tokens",
  vendor: "whisper",
  hint: "run whisper.cpp with -ojf (--output-json-full)",
  matches: (node) => hasList(node, "transcription"),
  read: readWhisperCpp,
};
