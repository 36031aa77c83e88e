import {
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
  const entries = wordsAmongMarks(words, markOf, (word) =>
    Object.assign(wordEntry(word, WORD), { channel: labelAt(word, "channel_index") }),
  );
  const shared = words.some((word) => word.type === "audio_event");
  return {
    entries,
    texts: textFields(node, "text"),
    channel: labelAt(node, "channel_index"),
    shared,
    unsegmented: true,
  };
}

const TIMED = "committed_transcript_with_timestamps";

function isMessage(node: Node): boolean {
  return /^(session_started|(partial|committed)_transcript(_with_timestamps)?)$/.test(
    labelAt(node, "message_type") ?? "",
  );
}

/** With timestamps on, each committed text comes twice: bare, and with its words. */
function readLive(messages: readonly Node[]): Reading {
  const ofType = (type: string): Passage[] =>
    messages
      .filter((message) => message.message_type === type)
      .map((node) => ({ ...channelPassage(node), node, unsegmented: false }));
  const [timed, bare] = [ofType(TIMED), ofType("committed_transcript")];
  if (timed.length === 0) return { passages: bare };
  const twins = bare.length === timed.length ? bare : [];
  return { passages: timed, copies: () => [twins.map((twin, place) => ({ ...twin, entries: timed[place].entries }))] };
}

function readTranscript(root: Node): Reading {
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
  summary: "ElevenLabs Scribe, batch or live",
  vendor: "elevenlabs",
  matches: (node) => isMessage(node) || isTranscript(node) || isTranscript(firstAt(node, "transcripts")),
  isFragment: isMessage,
  read: (parts) => (isMessage(parts[0]) ? readLive(parts) : readTranscript(parts[0])),
};
