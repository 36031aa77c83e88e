import {
  type Entry,
  type Layout,
  type Passage,
  type Reading,
  textFields,
  type WordKeys,
  wordEntry,
  wordsAmongMarks,
} from "../json/layout.js";
import { childAt, firstAt, hasList, labelAt, type Node, nodesAt } from "../json/values.js";

const WORD: WordKeys = {
  text: ["content"],
  confidence: ["confidence"],
  start: ["start_time"],
  end: ["end_time"],
  speaker: "speaker",
};

function itemEntry(item: Node): Entry {
  const entry = wordEntry(item, WORD, nodesAt(item, "alternatives")[0] ?? item);
  const speaker = entry.speaker === "UU" ? undefined : entry.speaker;
  // An entity is one word, which is spelt out twice more inside it.
  const write = (confidence: number): void => {
    entry.write?.(confidence);
    const forms = [...nodesAt(item, "spoken_form"), ...nodesAt(item, "written_form")];
    for (const form of forms) if (form.type !== "punctuation") itemEntry(form).write?.(confidence);
  };
  return { ...entry, speaker, channel: labelAt(item, "channel"), write };
}

function wordsOf(node: Node): Entry[] {
  const isMark = (item: Node): boolean => item.type === "punctuation" || item.type === "speaker_change";
  const markOf = (item: Node): string | undefined =>
    isMark(item) ? (labelAt(firstAt(item, "alternatives"), "content") ?? "") : undefined;
  return wordsAmongMarks(nodesAt(node, "results"), markOf, itemEntry);
}

function isMessage(node: Node): boolean {
  const messages =
    /^(Add(Partial)?(Transcript|Translation)|RecognitionStarted|(Channel)?AudioAdded|EndOf(Transcript|Utterance)|Info|Warning|AudioEvent\w+)$/;
  return typeof node.message === "string" && messages.test(node.message);
}

function readSpeechmatics(parts: readonly Node[]): Reading {
  const [root] = parts;
  const finals = parts.filter((part) => !isMessage(part) || part.message === "AddTranscript");
  // A live message holds a few words, so the messages are no segments.
  const messages = finals.map((node): Passage & { entries: Entry[] } => ({
    entries: wordsOf(node),
    texts: textFields(childAt(node, "metadata"), "transcript"),
  }));
  const spoken = firstAt(firstAt(finals[0] ?? {}, "results"), "alternatives");
  const path = labelAt(childAt(root, "job"), "data_name");
  return {
    passages: [{ entries: messages.flatMap((message) => message.entries), unsegmented: true }],
    copies: () => [messages],
    language: labelAt(spoken, "language"),
    jobId: labelAt(childAt(root, "job"), "id"),
    audio: path === undefined ? undefined : { path },
  };
}

export const speechmatics: Layout = {
  name: "speechmatics",
  summary: "Speechmatics json-v2, batch or live",
  vendor: "speechmatics",
  matches: (node) =>
    isMessage(node) ||
    "content" in firstAt(firstAt(node, "results"), "alternatives") ||
    (hasList(node, "results") && "format" in node && "metadata" in node),
  isFragment: isMessage,
  read: readSpeechmatics,
};
