// Amazon's streaming and Call Analytics APIs, which spell their keys with capitals and list the words turn by turn.

import { type Passage, type Reading, textFields, type WordKeys, wordEntry, wordsAmongMarks } from "../json/layout.js";
import { childAt, firstAt, hasList, labelAt, type Node, nodesAt } from "../json/values.js";

const ITEM = { text: ["Content"], confidence: ["Confidence"] };
const LIVE_ITEM: WordKeys = { ...ITEM, start: ["StartTime"], end: ["EndTime"], speaker: "Speaker" };
const CALL_ITEM: WordKeys = { ...ITEM, start: ["BeginOffsetMillis"], end: ["EndOffsetMillis"], perSecond: 1000 };

function turnPassage(holder: Node, keys: WordKeys): Passage {
  const entries = wordsAmongMarks(
    nodesAt(holder, "Items"),
    (item) => (item.Type === "punctuation" ? (labelAt(item, "Content") ?? "") : undefined),
    (item) => wordEntry(item, keys),
  );
  return { entries, texts: textFields(holder, "Transcript", "Content") };
}

/** The SDK for JavaScript wraps each event. */
function transcriptOf(event: Node): Node {
  return childAt("TranscriptEvent" in event ? childAt(event, "TranscriptEvent") : event, "Transcript");
}

export const isEvent = (node: Node): boolean => hasList(transcriptOf(node), "Results");
export const isCall = (node: Node): boolean => "BeginOffsetMillis" in firstAt(node, "Transcript");

export function readEvents(events: readonly Node[]): Reading {
  const results = events.flatMap((event) => nodesAt(transcriptOf(event), "Results"));
  const passages = results
    .filter((result) => result.IsPartial !== true)
    .map((node) => ({
      ...turnPassage(firstAt(node, "Alternatives"), LIVE_ITEM),
      node,
      channel: labelAt(node, "ChannelId"),
    }));
  return { passages };
}

export function readCall(root: Node): Reading {
  const passages = nodesAt(root, "Transcript").map((node) => ({
    ...turnPassage(node, CALL_ITEM),
    node,
    speaker: labelAt(node, "ParticipantRole", "ParticipantId"),
  }));
  return { passages, language: labelAt(root, "LanguageCode"), jobId: labelAt(root, "JobName") };
}
