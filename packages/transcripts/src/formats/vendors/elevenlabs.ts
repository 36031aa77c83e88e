import {
  endsSentence,
  type Layout,
  type Passage,
  type Reading,
  textFields,
  type WordKeys,
  wordEntry,
  wordsAmongMarks,
} from "../json/layout.js";
import { firstAt, hasList, labelAt, type Node, nodesAt } from "../json/values.js";

const WORD: WordKeys = { text: ["text"], confidence: ["logprob"], speaker: "speaker_id", scale: "log" };

/** Spaces are entries, and so are audio events such as "(laughter)". Neither is a word. */
function channelPassage(node: Node): Passage {
  const words = nodesAt(node, "words");
  const markOf = (word: Node): string | undefined =>
    word.type === "spacing" || word.type === "audio_event" ? "" : undefined;
  const entries = wordsAmongMarks(words, markOf, (word) => wordEntry(word, WORD));
  for (const entry of entries) entry.endsSentence = endsSentence(entry.text);
  const shared = words.some((word) => word.type === "audio_event");
  return {
    entries,
    texts: textFields(node, "text"),
    channel: labelAt(node, "channel_index"),
    shared,
    unsegmented: true,
  };
}

function readElevenLabs([root]: readonly Node[]): Reading {
  const channels = hasList(root, "transcripts") ? nodesAt(root, "transcripts") : [root];
  return {
    passages: channels.map(channelPassage),
    language: labelAt(channels[0] ?? {}, "language_code"),
    jobId: labelAt(root, "transcription_id"),
  };
}

function isTranscript(node: Node): boolean {
  const word = firstAt(node, "words");
  return (
    hasList(node, "words") &&
    (("language_code" in node && "language_probability" in node) ||
      ("text" in word && ("logprob" in word || word.type === "word")))
  );
}

export const elevenLabs: Layout = {
  name: "elevenlabs",
  summary: "ElevenLabs Scribe",
  vendor: "elevenlabs",
  matches: (node) => isTranscript(node) || isTranscript(firstAt(node, "transcripts")),
  read: readElevenLabs,
};
